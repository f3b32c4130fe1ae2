#pragma once

#include "gui/diagram/diagram.h"

#include <QColor>
#include <QStringList>

namespace stagescope::gui {

class Comparer;

/// What the colour of a node shows.
enum class OverlayKind { Engine, Family, Error, Bytes, Shaves, Time };
QStringList overlayNames();

/// How one node is coloured and tagged.
struct Mark {
    /// Invalid for a node that the overlay has no figure for.
    QColor colour;
    QString tag;
    /// Invalid for a tag that is only a figure.
    QColor tagColour;
    bool dimmed = false;
};

struct Legend {
    struct Entry {
        QString text;
        QColor colour;
        /// Drawn in that engine's shape.
        StageCategory engine = StageCategory::Shave;
    };
    /// It names the source of the figures.
    QString title;
    std::vector<Entry> entries;
};

struct Overlay {
    /// One for each node.
    std::vector<Mark> marks;
    Legend legend;
};

Overlay makeOverlay(OverlayKind kind, const Diagram& diagram, const Comparer& comparer);
/// Dims the nodes that have none of these stages.
void dimAllBut(const std::vector<StageRef>& stages, const Diagram& diagram, Overlay& overlay);
/// The item's stages, with all that they depend on, or all that depends on them.
std::vector<StageRef> traceFrom(const Item& item, const Graph& graph, bool upstream);

} // namespace stagescope::gui

#pragma once

#include "gui/diagram/diagram.h"

#include <QColor>
#include <QStringList>

namespace stagescope {
struct Comparison;
struct GraphDifference;
} // namespace stagescope

namespace stagescope::gui {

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
    QString time;
    /// A character for each thing that is to be known of the node, and a line that explains each.
    QString signs;
    QStringList signTips;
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
    QStringList remarks;
    bool explainsShapes = false;
};

struct Overlay {
    /// One for each node.
    std::vector<Mark> marks;
    Legend legend;
    /// An item whose node is shown with this name even while names are hidden.
    Item named;
    QString name;
};

/// How long the stages take, by one source.
struct StageTimes {
    /// Null if there are no times.
    std::function<double(StageId)> milliseconds;
    /// The stick that measured them; empty if they are predicted.
    QString device;
};

/// The errors after the diagram's pass.
struct StageErrors {
    std::shared_ptr<const Comparison> comparison;
    /// Why there are none, if the user has compared.
    QString absence;
};

Overlay makeOverlay(OverlayKind kind, const Diagram& diagram, const StageErrors& errors, const StageTimes& times);
/// For the picture of a difference: colours what was added, changed and removed, and leaves the rest blank.
Overlay changeOverlay(const Diagram& diagram);
/// Tags the nodes whose stages differ from those of the other compilation, or have no partner there.
void tagDifferences(const GraphDifference& difference, bool isFirst, const Diagram& diagram, Overlay& overlay);
/// Dims the nodes that have none of these stages.
void dimAllBut(const std::vector<StageRef>& stages, const Diagram& diagram, Overlay& overlay);
/// The item's stages, with all that they depend on, or all that depends on them.
std::vector<StageRef> traceFrom(const Item& item, const Graph& graph, bool upstream);

} // namespace stagescope::gui

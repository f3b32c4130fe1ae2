#pragma once

#include "gui/session/item.h"

#include <QPainterPath>
#include <QStringList>

// A snapshot as it is drawn: plain data with positions, made off the UI thread.
namespace stagescope::gui {

class PassDiff;

constexpr int kHeaderHeight = 22;
constexpr int kNameHeight = 17;
constexpr int kNoteHeight = 13;
constexpr int kSmallFontPixels = 10;

/// A constant on its stage, or a count of a folded layer's stages on one engine.
struct Chip {
    /// Relative to the node's top left corner.
    QRectF box;
    QString text;
    DataId constant = DataId::None;
    std::optional<StageCategory> engine;
};

struct Node {
    /// A frame is an opened layer. A terminal is an input or output of the network.
    enum class Kind { Stage, Folded, Frame, Terminal };

    Kind kind = Kind::Stage;
    QRectF box;
    Item item;
    std::string layer;
    std::vector<StageId> stages;
    StageCategory engine = StageCategory::Source;
    QString title;
    /// The engine in a word.
    QString badge;
    /// Empty if names are not shown.
    QString name;
    std::vector<Chip> chips;
    /// What the snapshot's pass did to its stages. Removed stages count for the layer that they belonged to.
    int added = 0;
    int changed = 0;
    int removed = 0;
    /// Whether it is a stage inside a frame.
    bool framed = false;
    /// In the picture of a difference: whether all that it shows was removed. Removed stages are not in `stages`.
    bool gone = false;
    /// In the picture of a difference: lines at its foot, with the reason and the old and new values.
    QStringList notes;

    bool opens() const { return kind == Kind::Folded || kind == Kind::Frame; }
    bool touched() const { return added + changed + removed > 0; }
    /// The weightiest thing that happened to a node that is touched().
    ChangeKind change() const {
        return added > 0 ? ChangeKind::Added : changed > 0 ? ChangeKind::Changed : ChangeKind::Removed;
    }
    QRectF header() const { return {box.topLeft(), QSizeF(box.width(), kHeaderHeight)}; }
    /// Where a click opens or closes the layer.
    QRectF toggle() const { return {box.topLeft(), QSizeF(kHeaderHeight, kHeaderHeight)}; }
};

struct Edge {
    DataId data = DataId::None;
    /// The nodes at its ends; the frame, for an end on a frame's border.
    int tail = 0;
    int head = 0;
    QPainterPath path;
    QRectF bounds;
    /// False where the tensor goes on across a frame's border.
    bool arrow = true;
    /// Whether the snapshot's pass made or changed the tensor.
    bool touched = false;
    /// Empty if there is no room, or another edge of the tensor has it.
    QString label;
    QRectF labelBox;
    /// In the picture of a difference: whether it led to or from a removed stage.
    bool gone = false;
};

struct Diagram {
    std::shared_ptr<const Snapshot> snapshot;
    /// A frame comes before its stages.
    std::vector<Node> nodes;
    std::vector<Edge> edges;
    QRectF bounds;
    bool horizontal = false;
    /// Whether Graphviz was given up on for some part.
    bool plain = false;
    /// Null unless this is the picture of a difference; `snapshot` is then the later of its two.
    std::shared_ptr<const PassDiff> diff;

    /// The node that shows the item or holds it folded; for a tensor, one at its ends. Null if there is none.
    const Node* nodeOf(const Item& item) const;
    /// Where the item is drawn; for a frame, only its header.
    std::optional<QRectF> placeOf(const Item& item) const;
    const Node* nodeAt(QPointF point) const;
    Item itemAt(QPointF point, double tolerance) const;
};

/// About how wide small text is. Fonts are not measured, so that layouts are the same everywhere.
inline double smallTextWidth(const QString& text) {
    return static_cast<double>(text.size()) * kSmallFontPixels * 0.72;
}

} // namespace stagescope::gui

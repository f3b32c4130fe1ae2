#pragma once

#include "gui/session/item.h"

#include <QPainterPath>
#include <QStringList>

// A snapshot as it is drawn: plain data with positions, made off the UI thread.
namespace stagescope::gui {

class PassDiff;

constexpr int kHeaderHeight = 22;
constexpr int kNameHeight = 17;
constexpr int kFootHeight = 19;
constexpr int kNoteHeight = 13;
constexpr int kWhyLines = 3;
constexpr int kSmallFontPixels = 10;

/// A constant on its stage, or a cell of a tile map.
struct Chip {
    /// Relative to the node's top left corner.
    QRectF box;
    QString text;
    /// What a click selects: the constant, or the tile's main stage.
    Item item;
};

struct Node {
    /// A frame is an opened layer. A terminal is an input or output of the network.
    enum class Kind { Stage, Folded, Frame, Terminal, Block };

    Kind kind = Kind::Stage;
    QRectF box;
    Item item;
    /// For a block, its key.
    std::string layer;
    /// By rising id.
    std::vector<StageId> stages;
    StageCategory engine = StageCategory::Source;
    /// That of its main stage, or for hardware of the layer.
    QString type;
    /// What it does; for a block, its name.
    QString title;
    /// The engine in a word.
    QString badge;
    /// Empty if names are not shown. For a block, what it is made of.
    QString name;
    /// The part of the network that it lies in.
    QString section;
    /// How many tiles, stages or layers it stands for.
    QString count;
    /// The most that one of its stages has.
    int shaves = 0;
    /// Of a folded layer: what its copies move.
    QString copies;
    /// The Copy that it is or holds, and explains. The reason is worded only when it is drawn.
    StageRef copy;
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

    bool opens() const { return isStack() || kind == Kind::Frame; }
    bool isStack() const { return kind == Kind::Folded || kind == Kind::Block; }
    /// What it is called where there is room for nothing else.
    const QString& label() const { return kind == Kind::Block || name.isEmpty() || layer.empty() ? title : name; }
    bool touched() const { return added + changed + removed > 0; }
    /// The weightiest thing that happened to a node that is touched().
    ChangeKind change() const {
        return added > 0 ? ChangeKind::Added : changed > 0 ? ChangeKind::Changed : ChangeKind::Removed;
    }
    QRectF header() const { return {box.topLeft(), QSizeF(box.width(), kHeaderHeight)}; }
    /// The row of its figures and tags.
    QRectF foot() const {
        return {box.left(), box.top() + kHeaderHeight + (name.isEmpty() ? 0 : kNameHeight), box.width(), kFootHeight};
    }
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
    /// It follows the label, and stands out if the stage that wrote the tensor read another order.
    QString order;
    bool reordered = false;
    QRectF labelBox;
    bool inCmx = false;
    /// Whether the tensor holds the sizes that others have at run time.
    bool isShape = false;
    /// It grows with the tensor's bytes.
    double width = 1;
    /// In the picture of a difference: whether it led to or from a removed stage.
    bool gone = false;
};

struct Diagram {
    std::shared_ptr<const Snapshot> snapshot;
    /// A frame comes before its stages.
    std::vector<Node> nodes;
    std::vector<Edge> edges;
    /// The nodes that are in no frame, from the inputs to the outputs.
    std::vector<int> flow;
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

/// QRectF::intersects() is not inline, and each frame asks this of every node and edge.
inline bool meets(const QRectF& a, const QRectF& b) {
    return a.top() < b.bottom() && b.top() < a.bottom() && a.left() < b.right() && b.left() < a.right();
}

} // namespace stagescope::gui

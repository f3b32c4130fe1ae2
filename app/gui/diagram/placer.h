#pragma once

#include "core/progress.h"
#include "gui/diagram/edge_shapes.h"
#include "gui/layout/layout.h"

namespace stagescope::gui {

class LayoutCache;

/// A tensor on its way from one box of a layout to another.
struct Link {
    int tail = 0;
    int head = 0;
    DataId data = DataId::None;
    bool gone = false;
    auto operator<=>(const Link&) const = default;
};

/// A layout in the diagram's direction.
struct Placed {
    Layout layout;
    /// Distinct and sorted.
    std::vector<Link> links;
    /// Links between the same two boxes share a route.
    std::vector<int> routeOfLink;

    const QPolygonF& routeOf(std::size_t link) const { return layout.routes[routeOfLink[link]]; }
    void translate(QPointF offset);
};

/// Gives boxes their places and links their curves, from top to bottom or from left to right.
class Placer {
public:
    Placer(bool horizontal, LayoutCache& layouts, const Progress& progress)
        : horizontal_(horizontal), layouts_(layouts), progress_(progress) {}

    static LayoutProblem::Box boxOf(const Node& node);

    bool horizontal() const { return horizontal_; }
    /// Whether Graphviz was given up on for any layout so far.
    bool plain() const { return plain_; }

    Placed place(std::vector<LayoutProblem::Box> boxes, std::vector<Link> links);
    /// The point on the side of `box` where the flow enters or leaves, in line with `towards`.
    QPointF onSide(const QRectF& box, bool leaving, QPointF towards) const;
    /// It has no label, and does not know its nodes yet.
    Edge edgeFor(const Link& link, const QPolygonF& route, const QRectF& tail, const QRectF& head, FixedEnd start,
                 FixedEnd end) const;

private:
    bool horizontal_;
    LayoutCache& layouts_;
    const Progress& progress_;
    bool plain_ = false;
};

} // namespace stagescope::gui

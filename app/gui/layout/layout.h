#pragma once

#include <QPolygonF>
#include <QSizeF>

#include <vector>

namespace stagescope::gui {

/// Boxes and arrows to be placed from top to bottom. It holds no names, so that equal structures share one layout.
struct LayoutProblem {
    enum class Pin { Free, Top, Bottom };
    struct Box {
        int width = 0;
        int height = 0;
        Pin pin = Pin::Free;
    };
    struct Arrow {
        int tail = 0;
        int head = 0;
        auto operator<=>(const Arrow&) const = default;
    };

    int rankGap = 0;
    int nodeGap = 0;
    std::vector<Box> boxes;
    std::vector<Arrow> arrows;
};

struct Layout {
    QSizeF size;
    std::vector<QPointF> centres;
    /// For each arrow, its start and then three points for each cubic segment. Empty if it was not routed.
    std::vector<QPolygonF> routes;
    /// Whether this is plainLayout()'s work.
    bool plain = false;
};

/// Rows by depth, in little more than linear time, and no routes: for graphs on which Graphviz takes too long.
Layout plainLayout(const LayoutProblem& problem);

} // namespace stagescope::gui

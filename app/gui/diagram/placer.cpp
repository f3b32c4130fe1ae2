#include "gui/diagram/placer.h"

#include "gui/layout/layout_cache.h"

#include <QTransform>
#include <QtMath>

#include <algorithm>

namespace stagescope::gui {
namespace {

/// Of a link that is both there and gone, the one that is there is kept.
void sortDistinct(std::vector<Link>& links) {
    std::sort(links.begin(), links.end());
    const auto same = [](const Link& a, const Link& b) {
        return a.tail == b.tail && a.head == b.head && a.data == b.data;
    };
    links.erase(std::unique(links.begin(), links.end(), same), links.end());
}

void transpose(Layout& layout) {
    const QTransform mirror(0, 1, 1, 0, 0, 0);
    layout.size.transpose();
    for (QPointF& centre : layout.centres)
        centre = centre.transposed();
    for (QPolygonF& route : layout.routes)
        route = mirror.map(route);
}

} // namespace

void Placed::translate(QPointF offset) {
    for (QPointF& centre : layout.centres)
        centre += offset;
    for (QPolygonF& route : layout.routes)
        route.translate(offset);
}

LayoutProblem::Box Placer::boxOf(const Node& node) {
    return {qCeil(node.box.width()), qCeil(node.box.height())};
}

Placed Placer::place(std::vector<LayoutProblem::Box> boxes, std::vector<Link> links) {
    sortDistinct(links);
    Placed placed{.links = std::move(links)};
    LayoutProblem problem{horizontal_ ? 170 : 36, horizontal_ ? 26 : 44, std::move(boxes)};
    for (const Link& link : placed.links) {
        if (const LayoutProblem::Arrow arrow{link.tail, link.head};
            problem.arrows.empty() || problem.arrows.back() != arrow)
            problem.arrows.push_back(arrow);
        placed.routeOfLink.push_back(static_cast<int>(problem.arrows.size()) - 1);
    }
    // A horizontal layout is a vertical one, mirrored in the diagonal.
    if (horizontal_)
        for (auto& box : problem.boxes)
            std::swap(box.width, box.height);
    placed.layout = layouts_.layOut(problem, progress_);
    if (horizontal_)
        transpose(placed.layout);
    plain_ |= placed.layout.plain;
    return placed;
}

QPointF Placer::onSide(const QRectF& box, bool leaving, QPointF towards) const {
    return horizontal_ ? QPointF(leaving ? box.right() : box.left(), towards.y())
                       : QPointF(towards.x(), leaving ? box.bottom() : box.top());
}

Edge Placer::edgeFor(const Link& link, const QPolygonF& route, const QRectF& tail, const QRectF& head, FixedEnd start,
                     FixedEnd end) const {
    const bool arrow = !end;
    // Moving an end of a short route would leave a kink in it, so it is drawn afresh.
    if (route.size() <= 4 && (route.empty() || start || end)) {
        start = start.value_or(onSide(tail, true, tail.center()));
        end = end.value_or(onSide(head, false, head.center()));
    }
    return {.data = link.data, .path = curveAlong(route, start, end, horizontal_), .arrow = arrow, .gone = link.gone};
}

} // namespace stagescope::gui

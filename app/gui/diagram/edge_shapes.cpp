#include "gui/diagram/edge_shapes.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <unordered_map>

namespace stagescope::gui {
namespace {

constexpr double kLabelHeight = 13;
constexpr double kLabelGap = 5;

/// Beside the path's start, middle and end.
std::array<QRectF, 3> candidatePlaces(const Edge& edge, bool horizontal) {
    const QSizeF size(smallTextWidth(edge.label), kLabelHeight);
    const QPointF start = edge.path.elementAt(0);
    const QPointF end = edge.path.currentPosition();
    const QPointF middle = edge.path.elementCount() > 4 ? edge.path.pointAtPercent(0.5) : (start + end) / 2;
    if (horizontal)
        return {QRectF(start + QPointF(kLabelGap, -kLabelHeight - 2), size),
                QRectF(middle + QPointF(-size.width() / 2, -kLabelHeight - 2), size),
                QRectF(end + QPointF(-size.width() - kLabelGap, 2), size)};
    // The label goes to the side that the edge does not bend towards.
    const double side = end.x() > start.x() + 8 ? -size.width() - kLabelGap : kLabelGap;
    return {QRectF(start + QPointF(side, 6), size), QRectF(middle + QPointF(kLabelGap, -kLabelHeight / 2), size),
            QRectF(end + QPointF(kLabelGap, -kLabelHeight - 7), size)};
}

/// Rectangles, found by the cells of a coarse grid that they touch.
class Occupancy {
public:
    bool isFree(const QRectF& box) {
        bool free = true;
        forCells(box, [&](const std::vector<QRectF>& cell) {
            free = free && std::none_of(cell.begin(), cell.end(), [&](const QRectF& o) { return o.intersects(box); });
        });
        return free;
    }
    void take(const QRectF& box) {
        forCells(box, [&](std::vector<QRectF>& cell) { cell.push_back(box); });
    }

private:
    template <typename Visit>
    void forCells(const QRectF& box, Visit visit) {
        const auto cell = [](double position) { return static_cast<qint64>(std::floor(position / 1024)); };
        for (qint64 row = cell(box.top()); row <= cell(box.bottom()); ++row)
            for (qint64 column = cell(box.left()); column <= cell(box.right()); ++column)
                visit(cells_[row * (qint64{1} << 32) + column]);
    }

    std::unordered_map<qint64, std::vector<QRectF>> cells_;
};

} // namespace

QPainterPath curveAlong(QPolygonF route, FixedEnd start, FixedEnd end, bool horizontal) {
    if (route.size() < 4)
        route = QPolygonF({*start, *start, *end, *end});
    const qsizetype last = route.size() - 1;
    const auto halfway = [&](QPointF from, QPointF to) {
        return horizontal ? QPointF((from.x() + to.x()) / 2, from.y()) : QPointF(from.x(), (from.y() + to.y()) / 2);
    };
    route[0] = start.value_or(route[0]);
    route[last] = end.value_or(route[last]);
    if (start)
        route[1] = halfway(route[0], route[3]);
    if (end)
        route[last - 1] = halfway(route[last], route[last - 3]);
    QPainterPath path(route[0]);
    for (qsizetype index = 1; index + 2 <= last; index += 3)
        path.cubicTo(route[index], route[index + 1], route[index + 2]);
    return path;
}

void placeLabels(Diagram& diagram) {
    Occupancy taken;
    for (const Node& node : diagram.nodes)
        taken.take(node.kind == Node::Kind::Frame ? node.header() : node.box);
    std::vector<bool> labelled(diagram.snapshot->graph.dataIdLimit());
    for (Edge& edge : diagram.edges) {
        if (!edge.label.isEmpty() && !labelled[static_cast<int>(edge.data)] && !edge.path.isEmpty())
            for (const QRectF& place : candidatePlaces(edge, diagram.horizontal))
                if (taken.isFree(place)) {
                    taken.take(edge.labelBox = place);
                    labelled[static_cast<int>(edge.data)] = true;
                    break;
                }
        if (edge.labelBox.isNull())
            edge.label.clear();
        edge.bounds = edge.path.controlPointRect().adjusted(-4, -4, 4, 4) | edge.labelBox;
    }
}

} // namespace stagescope::gui

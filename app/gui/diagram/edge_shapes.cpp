#include "gui/diagram/edge_shapes.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace stagescope::gui {
namespace {

constexpr double kLabelHeight = 13;
constexpr double kLabelGap = 7;

/// Beside the path's start, middle and end.
std::array<QRectF, 3> candidatePlaces(const Edge& edge, bool horizontal) {
    const QSizeF size(smallTextWidth(edge.label) + smallTextWidth(edge.order), kLabelHeight);
    const QPointF start = edge.path.elementAt(0);
    const QPointF end = edge.path.currentPosition();
    const QPointF middle = edge.path.elementCount() > 4 ? edge.path.pointAtPercent(0.5) : (start + end) / 2;
    if (horizontal)
        return {QRectF(start + QPointF(kLabelGap, -kLabelHeight - 2), size),
                QRectF(middle + QPointF(-size.width() / 2, -kLabelHeight - 2), size),
                QRectF(end + QPointF(-size.width() - kLabelGap, 2), size)};
    // The label goes to the side that the edge does not bend towards.
    const double side = end.x() > start.x() + 8 ? -size.width() - kLabelGap : kLabelGap;
    return {QRectF(start + QPointF(side, 7), size), QRectF(middle + QPointF(kLabelGap, -kLabelHeight / 2), size),
            QRectF(end + QPointF(kLabelGap, -kLabelHeight - 7), size)};
}

/// Rectangles, found by the cells of a coarse grid that they touch.
class Occupancy {
public:
    /// The grid covers `area` with a few cells for each of `expected` rectangles.
    Occupancy(const QRectF& area, std::size_t expected)
        : side_(std::max(kSmallestCell, std::sqrt(area.width() * area.height() / static_cast<double>(expected + 1)))),
          columns_(static_cast<int>(area.width() / side_) + 1), rows_(static_cast<int>(area.height() / side_) + 1),
          newest_(static_cast<std::size_t>(columns_) * rows_, -1) {
        entries_.reserve(2 * expected);
    }

    bool isFree(const QRectF& box) {
        bool free = true;
        forCells(box, [&](int newest) {
            for (int entry = newest; free && entry >= 0; entry = entries_[entry].older)
                free = !entries_[entry].box.intersects(box);
        });
        return free;
    }
    void take(const QRectF& box) {
        forCells(box, [&](int& newest) {
            entries_.push_back({box, newest});
            newest = static_cast<int>(entries_.size()) - 1;
        });
    }

private:
    static constexpr double kSmallestCell = 256;
    struct Entry {
        QRectF box;
        int older;
    };

    template <typename Visit>
    void forCells(const QRectF& box, Visit visit) {
        const auto cell = [&](double at, int count) { return std::clamp(static_cast<int>(at / side_), 0, count - 1); };
        for (int row = cell(box.top(), rows_); row <= cell(box.bottom(), rows_); ++row)
            for (int column = cell(box.left(), columns_); column <= cell(box.right(), columns_); ++column)
                visit(newest_[static_cast<std::size_t>(row) * columns_ + column]);
    }

    double side_;
    int columns_;
    int rows_;
    /// For each cell, the start of its list in `entries_`.
    std::vector<int> newest_;
    std::vector<Entry> entries_;
};

} // namespace

QPainterPath curveAlong(QPolygonF route, FixedEnd start, FixedEnd end, bool horizontal) {
    const auto halfway = [&](QPointF from, QPointF to) {
        return horizontal ? QPointF((from.x() + to.x()) / 2, from.y()) : QPointF(from.x(), (from.y() + to.y()) / 2);
    };
    if (route.size() < 4) {
        QPainterPath path;
        path.reserve(4);
        path.moveTo(*start);
        path.cubicTo(halfway(*start, *end), halfway(*end, *start), *end);
        return path;
    }
    const qsizetype last = route.size() - 1;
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
    Occupancy taken(diagram.bounds, diagram.nodes.size() + diagram.edges.size());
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

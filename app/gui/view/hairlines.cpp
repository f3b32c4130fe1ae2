#include "gui/view/hairlines.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace stagescope::gui {
namespace {

/// By Liang and Barsky's method.
std::optional<QLineF> clipped(const QLineF& line, const QRectF& area) {
    double first = 0;
    double last = 1;
    const auto keepWithin = [&](double start, double step, double low, double high) {
        if (step == 0)
            return low <= start && start <= high;
        const double atLow = (low - start) / step;
        const double atHigh = (high - start) / step;
        first = std::max(first, std::min(atLow, atHigh));
        last = std::min(last, std::max(atLow, atHigh));
        return first <= last;
    };
    if (!keepWithin(line.x1(), line.dx(), area.left(), area.right()) ||
        !keepWithin(line.y1(), line.dy(), area.top(), area.bottom()))
        return std::nullopt;
    return QLineF(line.pointAt(first), line.pointAt(last));
}

} // namespace

void Hairlines::drawLine(QLineF line, const QColor& colour) {
    const std::optional<QLineF> seen = clipped(line, area_);
    if (!seen)
        return;
    const QPoint from = ((seen->p1() - area_.topLeft()) * zoom_).toPoint();
    const QPoint to = ((seen->p2() - area_.topLeft()) * zoom_).toPoint();
    if (!drawn_.emplace(from.x(), from.y(), to.x(), to.y(), colour.rgba()).second)
        return;
    if (painter_.pen().color() != colour || painter_.pen().widthF() != 0)
        painter_.setPen(QPen(colour, 0));
    painter_.drawLine(*seen);
}

void Hairlines::drawPath(const QPainterPath& path, const QColor& colour) {
    for (int start = 0; start + 3 < path.elementCount(); start += 3)
        drawCurve(
            {path.elementAt(start), path.elementAt(start + 1), path.elementAt(start + 2), path.elementAt(start + 3)},
            colour);
}

void Hairlines::drawCurve(const Curve& curve, const QColor& colour) {
    const auto [a, b, c, d] = curve;
    const auto [left, right] = std::minmax({a.x(), b.x(), c.x(), d.x()});
    const auto [top, bottom] = std::minmax({a.y(), b.y(), c.y(), d.y()});
    if (right < area_.left() || left > area_.right() || bottom < area_.top() || top > area_.bottom())
        return;
    // Flat enough once the inner points are within half a pixel of the chord.
    const QLineF chord(a, d);
    const auto bulge = [&](QPointF point) {
        return std::abs(chord.dx() * (point.y() - chord.y1()) - chord.dy() * (point.x() - chord.x1()));
    };
    if (2 * zoom_ * std::max(bulge(b), bulge(c)) <= chord.length())
        return drawLine(chord, colour);
    const QPointF middle = (a + 3 * b + 3 * c + d) / 8;
    drawCurve({a, (a + b) / 2, (a + 2 * b + c) / 4, middle}, colour);
    drawCurve({middle, (b + 2 * c + d) / 4, (c + d) / 2, d}, colour);
}

} // namespace stagescope::gui

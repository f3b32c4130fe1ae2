#pragma once

#include <QPainter>
#include <QPainterPath>

#include <array>
#include <set>
#include <tuple>

namespace stagescope::gui {

/// Draws lines a pixel wide: only their parts that are in view, and of those that lie on the same pixels only one.
/// The thousands of edges into a wide layer then cost as much as the few that can be told apart.
class Hairlines {
public:
    Hairlines(QPainter& painter, const QRectF& area, double zoom) : painter_(painter), area_(area), zoom_(zoom) {}

    void drawLine(QLineF line, const QColor& colour);
    /// It consists of cubic segments, as an edge's does.
    void drawPath(const QPainterPath& path, const QColor& colour);

private:
    using Curve = std::array<QPointF, 4>;

    void drawCurve(const Curve& curve, const QColor& colour);

    QPainter& painter_;
    QRectF area_;
    double zoom_;
    /// The pixels at each line's ends, and its colour.
    std::set<std::tuple<int, int, int, int, QRgb>> drawn_;
};

} // namespace stagescope::gui

#pragma once

#include "gui/plots/chart.h"

class QPainter;

namespace stagescope::gui {

/// The least of 1, 2 and 5 times a power of ten that is at least `least`.
double roundStep(double least);

class ChartPainter {
public:
    /// `plot` is the part of `whole` that the bars lie in.
    ChartPainter(QPainter& painter, const ChartData& data, const QRectF& whole, const QRectF& plot)
        : painter_(painter), data_(data), whole_(whole), plot_(plot) {}

    /// However small a bar is, it can be seen and clicked.
    static QRectF onScreen(const QTransform& transform, const ChartData::Bar& bar);

    /// The title and the legend.
    void paintHeading() const;
    /// `lit` says of each bar whether it is highlighted.
    void paintPlot(const QTransform& transform, const std::vector<bool>& lit, bool focused) const;

private:
    void paintBar(const ChartData::Bar& bar, QRectF box) const;
    void paintTie(QPointF from, double toY) const;
    void paintTicks(const QTransform& transform) const;
    void paintFoot(const QTransform& transform) const;

    QPainter& painter_;
    const ChartData& data_;
    QRectF whole_;
    QRectF plot_;
};

} // namespace stagescope::gui

#pragma once

#include "gui/view/overlay.h"

#include <QWidget>

namespace stagescope::gui {

class GraphView;

constexpr int kLegendHeight = 18;

/// In one row. What there is no room for is left out, the key to the edges first.
void paintLegend(QPainter& painter, const Legend& legend, const QRectF& row);

/// The legend of a view's overlay, outside the view so that it covers nothing.
class LegendStrip : public QWidget {
public:
    explicit LegendStrip(const GraphView& view);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const GraphView& view_;
};

} // namespace stagescope::gui

#pragma once

#include "gui/view/overlay.h"

class QPainter;

namespace stagescope::gui {

/// In one row or one column, with its bottom left corner at `corner`.
void paintLegend(QPainter& painter, const Legend& legend, QPointF corner, Qt::Orientation orientation = Qt::Horizontal);

} // namespace stagescope::gui

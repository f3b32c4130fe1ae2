#pragma once

#include "gui/view/overlay.h"

class QPainter;

namespace stagescope::gui {

/// Draws what lies in `area`, in the diagram's coordinates. The smaller `zoom` is, the more detail is left out.
void paintDiagram(QPainter& painter, const Diagram& diagram, const Overlay& overlay, const Item& selection,
                  const QRectF& area, double zoom);

/// In one row, with its bottom left corner at `corner`.
void paintLegend(QPainter& painter, const Legend& legend, QPointF corner);

} // namespace stagescope::gui

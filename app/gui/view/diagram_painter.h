#pragma once

#include "gui/view/legend_painter.h"

namespace stagescope::gui {

/// Draws what lies in `area`, in the diagram's coordinates. The smaller `zoom` is, the more detail is left out.
void paintDiagram(QPainter& painter, const Diagram& diagram, const Overlay& overlay, const Item& selection,
                  const QRectF& area, double zoom);

} // namespace stagescope::gui

#pragma once

#include "gui/view/legend_painter.h"

namespace stagescope::gui {

/// Below this zoom, a node shows only its name, in larger letters.
constexpr double kReadableZoom = 0.7;

/// Draws what lies in `area`, in the diagram's coordinates. The smaller `zoom` is, the more detail is left out.
void paintDiagram(QPainter& painter, const Diagram& diagram, const Overlay& overlay, const Item& selection,
                  const QRectF& area, double zoom);

} // namespace stagescope::gui

#pragma once

#include "gui/diagram/diagram.h"

namespace stagescope::gui {

/// One end of an edge that must meet a given point, heading along the flow.
using FixedEnd = std::optional<QPointF>;

/// A curve along `route` (see Layout::routes), its ends moved where they are fixed. Without a route, both must be.
QPainterPath curveAlong(QPolygonF route, FixedEnd start, FixedEnd end, bool horizontal);

/// Gives each edge's label a place beside it. Labels that would repeat or cover a neighbour's are dropped.
void placeLabels(Diagram& diagram);

} // namespace stagescope::gui

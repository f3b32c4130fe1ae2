#pragma once

#include "gui/diagram/diagram.h"

// What a view holds on to, so that the user keeps their place from one diagram to another.
namespace stagescope::gui {

/// Where the flow enters a node. It is the point that stays put when the node changes its size.
QPointF gripOf(const Node& node, bool horizontal);
/// The first few nodes in the area that are worth keeping still: inputs and outputs, then the nearest to its middle.
std::vector<const Node*> landmarksIn(const Diagram& diagram, const QRectF& area);
/// The place of the changed node that is nearest to a point, or if there is none, that of a changed tensor.
std::optional<QRectF> nearestChange(const Diagram& diagram, QPointF point);

} // namespace stagescope::gui

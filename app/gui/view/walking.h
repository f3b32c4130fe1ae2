#pragma once

#include "gui/diagram/diagram.h"

namespace stagescope::gui {

/// Where an arrow key leads from an item: along the flow to a linked node, across it to the nearest. From an item that
/// is not drawn, the node nearest to `fallback`. Null if there is none.
const Node* neighbourOf(const Item& item, const Diagram& diagram, QPointF direction, QPointF fallback);

} // namespace stagescope::gui

#pragma once

#include "gui/diagram/diagram.h"

namespace stagescope::gui {

/// Lists the nodes that are in no frame along the flow, as Diagram::flow.
void orderAlongFlow(Diagram& diagram);
/// Cuts a long diagram where few edges cross, and puts the pieces side by side, so that it has about the shape of a
/// window. It needs Diagram::flow, and comes before the labels.
void wrap(Diagram& diagram);

} // namespace stagescope::gui

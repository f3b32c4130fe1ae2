#pragma once

#include "gui/view/overlay.h"

namespace stagescope::gui {

class Annotations;
class Session;

/// Marks the nodes that have a note or a breakpoint, at which the network is cut, or that one of Intel's faults is
/// about.
void addSigns(const Diagram& diagram, const Session& session, const Annotations& annotations, Overlay& overlay);

} // namespace stagescope::gui

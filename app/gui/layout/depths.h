#pragma once

#include "gui/layout/layout.h"

namespace stagescope::gui {

/// The row of each box: the length of the longest path to it, or more where that shortens its arrows. A box on a cycle
/// stays at the depth that it had reached.
std::vector<int> depthsOf(const LayoutProblem& problem);

} // namespace stagescope::gui

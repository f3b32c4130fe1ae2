#pragma once

#include "graph/rewriter.h"
#include "stages/stubs.h"

namespace stagescope::passes {

/// Pads the stub's input by `window`'s amounts in a stage of its own, and the stub no longer.
void padApart(Rewriter& edit, StageRef stub, const stages::Window& window);

} // namespace stagescope::passes

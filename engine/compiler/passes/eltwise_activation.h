#pragma once

#include "graph/rewriter.h"

// An element-wise stage can apply a ReLU, a leaky ReLU or a Clamp as it writes its result.
namespace stagescope::passes {

/// The one that follows the stage, if the stage can apply it; otherwise null.
StageRef activationAfterEltwise(StageRef stage);
void mergeActivation(Rewriter& edit, StageRef stage, StageRef activation);

} // namespace stagescope::passes

#pragma once

#include "stages/stage_type.h"

namespace stagescope::stages {

/// A Reshape that shares the same rows out among more or fewer planes. So the rows may stay aligned for the engine,
/// where any other Reshape needs them without gaps.
StageRef addRefold(Rewriter& edit, std::string name, DataRef input, DataRef output);
bool isRefold(StageRef stage);

} // namespace stagescope::stages

#pragma once

#include "graph/graph.h"

namespace stagescope::stages {

/// What Intel's sources say hangs the device, or does not work on it, in a stage of an allocated graph. Mostly empty.
Message hangOf(StageRef stage);

} // namespace stagescope::stages

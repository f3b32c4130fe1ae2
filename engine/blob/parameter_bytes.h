#pragma once

#include "graph/graph.h"

namespace stagescope {

/// A stage's parameters as a blob holds them, without any injected stage.
std::vector<std::byte> parameterBytes(StageRef stage);

} // namespace stagescope

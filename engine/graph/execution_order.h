#pragma once

#include "graph/graph.h"

namespace stagescope {

/// The order that the blob has: depth first from the stages that wait for nothing, older stages before newer ones.
/// Stages on a cycle are listed too, so that a broken graph can be shown.
std::vector<StageId> executionOrder(const Graph& graph);
/// Whether the stage, and any that is injected into it, waits for nothing.
bool startsOrder(StageRef stage);

} // namespace stagescope

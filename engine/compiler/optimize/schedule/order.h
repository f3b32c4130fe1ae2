#pragma once

#include "graph/graph.h"

namespace stagescope::scheduling {

/// The stages that must have run before this one, each once.
std::vector<StageRef> prerequisitesOf(StageRef stage);

/// An order in which tensors are read soon after they are written: one tile or band is finished before the next starts.
std::vector<StageRef> shortLivedOrder(const Graph& graph);

} // namespace stagescope::scheduling

#pragma once

#include "graph/graph.h"

namespace stagescope::scheduling {

/// The mark on a stage that could run early, but should do so only beside another. Its value is the id of the stage
/// after which it runs otherwise, and which must not depend on it.
constexpr std::string_view kUsuallyAfter = "usually-after";

/// The stages that must have run before this one, each once.
std::vector<StageRef> prerequisitesOf(StageRef stage);

/// An order in which tensors are read soon after they are written: one tile or band is finished before the next starts.
std::vector<StageRef> shortLivedOrder(const Graph& graph);

} // namespace stagescope::scheduling

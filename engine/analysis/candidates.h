#pragma once

#include "analysis/comparison.h"

namespace stagescope {

/// The edits that may cure a first bad stage of this graph, the least intrusive first. None changes what the network
/// computes.
std::vector<Edit> candidatesFor(const FirstBad& bad, const Graph& graph);

} // namespace stagescope

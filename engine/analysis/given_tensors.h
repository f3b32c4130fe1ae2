#pragma once

#include "analysis/comparison.h"

namespace stagescope {

/// Leaves in the request the expected and observed tensors that the graph has, under the graph's names, and tells in
/// the result why it left out the others. Throws InputError if that is all of either kind.
void matchGivenTensors(CompareRequest& request, const Network* network, const Graph& graph, Comparison& result);

} // namespace stagescope

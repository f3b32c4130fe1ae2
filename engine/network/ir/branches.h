#pragma once

#include "network/network.h"

namespace stagescope::ir {

/// A blob runs the same stages every time, so an If does not outlast reading. The layers of both its branches are read
/// into the network, and the If reads its condition, the results of the first branch and those of the second.
/// This keeps the branch that a constant condition chooses, or else selects between the results of both.
void chooseBranches(Network& network);

} // namespace stagescope::ir

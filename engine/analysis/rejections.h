#pragma once

#include "analysis/findings.h"

namespace stagescope {

/// An error for each layer that cannot be compiled, or else one for the pass that failed. None if it did not fail.
/// With the source network, which may be null, the errors say where it can be cut.
std::vector<Finding> rejectionsOf(const Snapshot& snapshot, const Network* source);

} // namespace stagescope

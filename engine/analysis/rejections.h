#pragma once

#include "analysis/findings.h"

namespace stagescope {

/// An error for each layer that cannot be compiled, or else one for the pass that failed. None if it did not fail.
std::vector<Finding> rejectionsOf(const Snapshot& snapshot);

} // namespace stagescope

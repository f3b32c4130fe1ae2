#pragma once

#include "analysis/findings.h"

namespace stagescope {

class Network;

/// Warnings of what the reader had to assume: that there are no weights, and its remarks.
std::vector<Finding> assumptionsOf(const Network& network);
bool isAssumption(const Finding& finding);

} // namespace stagescope

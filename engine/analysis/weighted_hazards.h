#pragma once

#include "analysis/findings.h"

namespace stagescope {

/// Warns of the convolutions and deconvolutions in `before` that the pass of that name goes on to get wrong.
void addWeightedHazards(std::vector<Finding>& findings, const Snapshot& before, const std::string& pass);

} // namespace stagescope

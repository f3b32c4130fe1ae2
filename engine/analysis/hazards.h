#pragma once

#include "analysis/findings.h"

namespace stagescope {

/// Warnings of Intel's faults that struck, and of layers that the options left out.
std::vector<Finding> hazardsOf(const std::vector<std::shared_ptr<const Snapshot>>& snapshots);
/// Notes on those of Intel's faults that were corrected.
std::vector<Finding> correctionsOf(const std::vector<std::shared_ptr<const Snapshot>>& snapshots);

} // namespace stagescope

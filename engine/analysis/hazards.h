#pragma once

#include "analysis/findings.h"

namespace stagescope {

/// Warnings of what compiles, here as with Intel's compiler, but gives a wrong result.
std::vector<Finding> hazardsOf(const std::vector<std::shared_ptr<const Snapshot>>& snapshots);

/// The remedy that moves a stage's layer to the SHAVEs.
Message keepOffHardware(StageRef stage);

} // namespace stagescope

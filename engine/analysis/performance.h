#pragma once

#include "analysis/findings.h"

namespace stagescope {

/// Whether the stage copies a tensor out of CMX to make room there.
bool isSpill(StageRef stage);

/// Notes on what makes an allocated graph slow, each with its predicted time, and on where its memory peaks. With the
/// hardware switched off, nothing has fallen back.
std::vector<Finding> performanceOf(const Snapshot& snapshot, bool usesHardware);

} // namespace stagescope

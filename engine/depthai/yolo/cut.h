#pragma once

#include "analysis/tasks/cut_tail.h"
#include "depthai/head.h"
#include "depthai/yolo/yolo.h"

namespace stagescope::depthai {

/// Puts the camera's outputs in place of the tail, and gives what a comparison needs to know of that.
CutTail cutForCamera(Network& network, const Yolo& yolo);

/// The config for the outputs of that cut.
Json headOf(const Yolo& yolo);

} // namespace stagescope::depthai

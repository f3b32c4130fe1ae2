#pragma once

#include "depthai/yolo/yolo.h"

namespace stagescope::depthai {

/// Every way in which the network's last convolutions could be a YOLO's, going by their shapes. Anchors are 1.
std::vector<Yolo> possibleYolos(const Network& network);

} // namespace stagescope::depthai

#pragma once

#include "graph/graph.h"

#include <QString>

namespace stagescope::gui {

/// What a stage does, such as "Conv 3×3 /2 + ReLU". It goes by parameters that a blob holds too.
QString operationOf(StageRef stage);
/// "CMX → DDR, 544 KiB", for copies that all go the way of the first. There must be one.
QString movementOf(const std::vector<StageRef>& copies);
/// Why a Copy exists: what it is for, and then the reason that its pass recorded, cut short.
QString purposeOf(StageRef copy);
bool isPlainCopy(StageRef stage);
bool isInCmx(DataRef data);

} // namespace stagescope::gui

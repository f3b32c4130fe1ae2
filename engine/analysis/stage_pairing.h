#pragma once

#include "analysis/graph_difference.h"

namespace stagescope {

/// Says which stage of one list stands for which of the other, and leaves `differences` empty. Both lists are in
/// execution order, and so is the result. Stages are paired by name and layer if `named`, and the rest by what they
/// compute and where they stand.
std::vector<StagePair> pairStages(const std::vector<StageRef>& left, const std::vector<StageRef>& right, bool named);

/// The type's name, without what a blob's reader adds to it about the release or a dynamic shape.
std::string plainTypeOf(StageRef stage);

} // namespace stagescope

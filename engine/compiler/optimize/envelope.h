#pragma once

#include "graph/graph.h"

#include <set>

// What Intel's blobs ask of the device. Only that has met silicon, so an optimised blob asks for nothing else.
namespace stagescope {

using Forms = std::set<std::string>;

/// The ways in which a stage of an allocated graph uses the device, such as "CONV in mode 2, several taps, padded".
/// Sizes are left out: the engine's limits bound those.
Forms formsOf(StageRef stage);

/// The forms that Intel's compiler was seen to emit.
const Forms& intelsForms();

/// Each way in which the stage is outside: a form or a size that Intel's compiler does not emit, or one that hangs.
std::vector<Message> breachesOfEnvelope(StageRef stage);

} // namespace stagescope

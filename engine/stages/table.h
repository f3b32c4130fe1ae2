#pragma once

#include "stages/stage_type.h"

namespace stagescope {

/// Every stage type, each once.
std::span<const StageType* const> allStageTypes();
/// By the firmware's number, or by name. Null if there is none.
const StageType* findStageType(int code);
const StageType* findStageType(std::string_view name);

} // namespace stagescope

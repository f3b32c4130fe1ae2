#pragma once

#include "intel-dumps/dump.h"
#include "stages/stage_type.h"

namespace stagescope::dumps {

struct Definition {
    const StageType* type = nullptr;
    /// Set if we do not know the type.
    std::string foreignType;
    Params params;
};

/// The engine's own type and parameters where views and findings build on them and the dump has them all; otherwise
/// the attributes as text. `stage` must have its ports.
Definition definitionOf(const StageFacts& facts, StageRef stage);

} // namespace stagescope::dumps

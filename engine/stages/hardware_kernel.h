#pragma once

#include "stages/kernel.h"

namespace stagescope::stages {

/// Does what the stage's descriptors say. Throws CompileError if they do not fit its buffers.
void runHardwareStage(const KernelCall& call);

} // namespace stagescope::stages

#pragma once

#include "graph/rewriter.h"
#include "stages/shave_windows.h"

namespace stagescope::passes {

/// Explains the edits that move a stub to the SHAVEs, and returns the limit that kept it off the hardware.
Message explainFallback(Rewriter& edit, StageRef stub, const Message& limit);

/// Replaces a weighted stub by a stage of `type`, followed by stages for its biases and its scales.
/// With `weightsDesc`, the stage takes a copy of the weights that is described so.
void moveToShaves(Rewriter& edit, StageRef stub, const StageType& type, std::optional<DataDesc> weightsDesc = {});

} // namespace stagescope::passes

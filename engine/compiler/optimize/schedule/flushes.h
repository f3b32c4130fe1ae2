#pragma once

#include "graph/rewriter.h"

// The hardware engine writes only to CMX. A flush is the Copy that takes its result from there to a buffer in DDR.
namespace stagescope::scheduling {

/// Gives each hardware stage an output of its own, which only its flush reads.
void addFlushes(Rewriter& edit);
/// Lets the hardware stage write straight to where its flush did.
void dropFlush(Rewriter& edit, StageRef flush);

} // namespace stagescope::scheduling

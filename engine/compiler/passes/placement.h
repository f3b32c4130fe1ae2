#pragma once

#include "graph/rewriter.h"

// What Intel's passes for CMX and injection share with scheduleStages, which takes their place under --optimize.
namespace stagescope::passes {

/// Loops and shapes that are computed at run time have rules of their own for the order and for memory.
bool canBeScheduled(const Graph& graph);
/// Its order, its SHAVEs and its places in CMX are final.
inline bool isScheduled(const Graph& graph) {
    return !graph.info().pinnedOrder.empty();
}

/// A post-op stage whose result for an element depends only on that element and its channel.
bool isPostOp(StageRef stage);

/// Whether the hardware stage before an optional Copy could write that Copy's output, views of its own aside.
bool couldWriteInPlace(StageRef copy);
/// Copies each input of a hardware stage that starts where the engine cannot read.
void alignHardwareInputs(Rewriter& edit);

} // namespace stagescope::passes

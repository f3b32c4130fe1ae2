#pragma once

#include "graph/rewriter.h"
#include "stages/stubs.h"

// Reading and changing a stub of any kind.
namespace stagescope::hw {

/// False for a removed stage, and for one that is no stub.
bool wantsHardware(StageRef stage);
bool isPool(StageRef stage);

/// Lets `change` edit the stub's WeightedParams or PoolParams.
template <typename Change>
void changeParams(Rewriter& edit, StageRef stub, Change change) {
    const auto apply = [&](auto params) {
        change(params);
        edit.setParams(stub, std::move(params));
    };
    if (isPool(stub))
        apply(stub.params<stages::PoolParams>());
    else
        apply(stub.params<stages::WeightedParams>());
}

/// A stub's output as it is before any pooling that was merged in.
DataDesc unpooled(const DataDesc& output, const stages::HardwareTail& tail);
/// Adds the pooling of the stub's tail as a stub of its own.
void addTailPool(Rewriter& edit, StageRef stub, const stages::Window& pool, DataRef input, DataRef output);
/// Gives the stub to the SHAVEs. What was merged into it becomes stages again.
void leaveToShaves(Rewriter& edit, StageRef stub, const Message& reason);

} // namespace stagescope::hw

#pragma once

#include "exec/target.h"

// Whole inferences on several cores at once, which pays where their layers are too small to be shared out.
namespace stagescope {

/// How many inferences of a program are worth running at once. It is 1 for one that takes much memory.
int lanesFor(const Program& program);

/// Calls `work` for each index below `count`, on so many lanes, each of which is a thread. Only the caller's, lane 0,
/// uses `progress`. After a failure no further index is begun, and that of the lowest index is thrown.
void forEachOnLanes(int count, int lanes, const Progress& progress,
                    const std::function<void(int index, int lane, const Progress& progress)>& work);

} // namespace stagescope

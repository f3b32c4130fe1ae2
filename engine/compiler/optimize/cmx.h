#pragma once

#include "compiler/hw/estimate.h"

#include <algorithm>

// What fits in CMX, and what it costs to leave it, for tensors that have no place yet.
namespace stagescope::optimize {

inline stages::Planes planesOf(const DataDesc& data, bool inDdr = false) {
    return {data.dim(Dim::W, 1), data.dim(Dim::H, 1), data.dim(Dim::C, 1), inDdr};
}

/// The bytes that are left to tensors while so many SHAVEs work, or all that there are.
inline int roomBeside(int shaves, const Resources& resources) {
    return (resources.cmxSlices - std::min(shaves, resources.shaves)) * kCmxSliceBytes;
}

inline int roomInCmx(const Resources& resources) {
    return roomBeside(0, resources);
}

/// Whether the engine can leave it in CMX.
inline bool fitsCmx(const DataDesc& data, const Resources& resources) {
    return planesOf(data).bytes() <= resources.tilingCmxLimit;
}

/// From CMX to DDR, in microseconds.
inline double copyingTime(const DataDesc& data, const Resources& resources) {
    return hw::estimateCopy(planesOf(data), planesOf(data, true), resources).microseconds;
}

} // namespace stagescope::optimize

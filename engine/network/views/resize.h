#pragma once

#include "network/math/resize.h"
#include "network/views/call.h"

namespace stagescope::layers {

/// Padding with zeros, then resizing to `shape`.
struct ResizePlan {
    Shape shape;
    math::Resize options;
    Shape before, after;
};
/// For Interpolate of any version, Interp and Resample.
ResizePlan resizePlanOf(const Call& call);

} // namespace stagescope::layers

#pragma once

#include "network/math/movement.h"

#include <functional>

namespace stagescope {

/// Asks for a run that holds large tensors only a few rows at a time, where the layers around them allow it.
struct Banding {
    /// A tensor with more values is large.
    std::int64_t largeValues = 4 << 20;
    /// About so many of them are in a band.
    std::int64_t bandValues = 1 << 18;
    /// If set, it gets every output in bands along its last axis but one, from the top, and the run returns none.
    /// Outputs must then have three axes or more.
    std::function<void(const Tensor& band, math::Range rows)> takeOutput = {};
};

} // namespace stagescope

#pragma once

#include "network/math/grid_sample.h"
#include "network/views/call.h"

namespace stagescope::layers {

/// For GridSample.
inline math::Sampling samplingOf(const Call& call) {
    return {static_cast<math::Sampling::Mode>(call.choice("mode", {"bilinear", "bicubic", "nearest"})),
            static_cast<math::Sampling::Padding>(call.choice("padding_mode", {"zeros", "border", "reflection"})),
            call.attributes.flag("align_corners", false)};
}

} // namespace stagescope::layers

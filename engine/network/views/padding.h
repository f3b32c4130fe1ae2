#pragma once

#include "network/math/movement.h"
#include "network/views/call.h"

namespace stagescope::layers {

/// For a Pad. A negative amount crops.
struct Padding {
    Shape before, after;
    math::PadMode mode = math::PadMode::Constant;
};

inline Padding paddingOf(const Call& call) {
    const auto mode = static_cast<math::PadMode>(call.choice("pad_mode", {"constant", "edge", "reflect", "symmetric"}));
    if (call.layer.isLegacy())
        return {call.attributes.integers("pads_begin"), call.attributes.integers("pads_end"), mode};
    return {call.integers(1), call.integers(2), mode};
}

} // namespace stagescope::layers

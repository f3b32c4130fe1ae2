#pragma once

#include "network/math/movement.h"
#include "network/network.h"

namespace stagescope::layers {

/// A Loop reads its most turns (negative for no limit), whether it takes a first one, and then what its body links to.
/// These attributes name the body's Parameter for the number of the turn, and its Result for whether another follows.
constexpr const char* kTurnNumber = "current_iteration";
constexpr const char* kGoesOn = "execution_condition";

/// The slices that a link takes from an axis of an input, one for each turn.
struct Slices {
    Slices(const Layer& loop, const LoopBody::Link& link, std::int64_t size);

    std::int64_t count() const { return (high - low - partSize) / std::abs(stride) + 1; }
    math::Range at(std::int64_t turn) const { return {(stride > 0 ? low : high - partSize) + turn * stride, partSize}; }

    std::int64_t partSize, stride, low = 0, high = 0;
};

/// The Parameter that starts the value of this Result and then takes it over, as a link; or null.
const LoopBody::Link* startOf(const LoopBody& body, LayerId result);

} // namespace stagescope::layers

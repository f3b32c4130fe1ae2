#pragma once

#include "analysis/blame.h"

namespace stagescope {

/// A tiny number that should keep a divisor from zero, and did not.
struct LostEpsilon {
    /// What the stage gives that met the zero.
    DataRef data;
    /// The layer of the source network that has the number.
    std::string layer;
    float epsilon = 0;
};

/// Set if the first value before the culprit's victim that is not finite comes from such a zero. `network` may be null.
std::optional<LostEpsilon> findLostEpsilon(const Culprit& culprit, const Network* network, const Trace& trace);

} // namespace stagescope

#pragma once

#include "network/views/call.h"

namespace stagescope::layers {

/// What ScatterElementsUpdate or ScatterNDUpdate does with the updates that meet in one place.
struct Scattering {
    enum class Reduction { None, Sum, Mean, Sub, Prod, Min, Max };

    Reduction reduction;
    /// Whether the value that was there takes part.
    bool keepsOld;
};

inline Scattering scatteringOf(const Call& call) {
    return {static_cast<Scattering::Reduction>(
                call.choice("reduction", {"none", "sum", "mean", "sub", "prod", "min", "max"})),
            call.attributes.flag("use_init_val", true)};
}

} // namespace stagescope::layers

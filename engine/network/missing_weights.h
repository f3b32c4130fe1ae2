#pragma once

#include "core/error.h"

namespace stagescope {

/// The mark on a graph that was compiled from a network without weights.
constexpr std::string_view kNoWeightsMark = "noWeights";

/// For all that would pass stand-ins off as values.
inline void expectWeights(bool hasWeights) {
    require<InputError>(hasWeights, "this needs the network's weights, which are missing; put the .bin beside the "
                                    "model, or name it with --weights FILE");
}

} // namespace stagescope

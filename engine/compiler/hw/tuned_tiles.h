#pragma once

#include "compiler/hw/tiling.h"

namespace stagescope::hw {

/// The nominal size of a tile's input.
struct TileSize {
    int width = 0, height = 0, channels = 0;
};

/// Intel's compiler overrules its search for a few layers of well-known networks. Null for all others.
std::optional<TileSize> tunedTileSize(const ConvolutionProblem& problem, const Resources& resources,
                                      const TileSize& searched);

} // namespace stagescope::hw

#pragma once

#include "compiler/hw/fastest.h"
#include "compiler/optimize/bands/row_layer.h"
#include "stages/cost/schedule.h"

namespace stagescope::banding {

/// The time of a stage, by the rows that it writes.
struct Line {
    timing::Lanes fixed, perRow;

    timing::Lanes at(double rows) const;
};

/// What a band of a layer costs, whatever its height.
struct LayerPrice {
    /// Of one of its stages: by the number of its inputs in DDR, and by whether it writes to DDR.
    std::array<std::array<Line, 2>, 3> stage;
    /// Of copying its output, by whether to DDR.
    std::array<Line, 2> copy;
    /// Of adding two partial sums of one tile.
    Line sum;
    /// The engine's stages that lie side by side, over channels and columns, and the partial sums of each.
    int tiles = 1, partialSums = 1;
    /// How many parts over its output channels it has, or could have at no cost.
    int channelParts = 1;
    /// Its tiles have junk at their sides, and are copied together.
    bool copiesTiles = false;
    /// It runs faster on more SHAVEs than a guest gets.
    bool takesMoreShaves = false;
    /// The share of its time that is left if its planes are whole, so that foldRows can work on it.
    double ifFolded = 1;
    /// Of its output: in a buffer, and without the alignment.
    std::int64_t rowBytes = 0, movedRowBytes = 0;
};

/// Null if the engine would not take its bands.
std::optional<LayerPrice> priceOf(const RowLayer& layer, hw::TileFinder& finder, const Resources& resources);

} // namespace stagescope::banding

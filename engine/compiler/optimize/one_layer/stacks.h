#pragma once

#include "compiler/optimize/one_layer/engine_layers.h"

// A kernel of several rows needs its neighbours, so its bands overlap. They can be copied into a stack, convolved at
// once, and copied out again. That pays only where most lanes would be idle.
namespace stagescope::passes {

/// Bands of one height, for one stack after another.
struct Stacks {
    int inputRows = 0, outputRows = 0;
    hw::Spans bands;
    /// There is one stack, without junk, so that its result is the output with its rows folded, and needs no copy.
    bool unfolds = false;
};

bool canStack(StageRef stub);
/// The fewest stacks whose results each fit in CMX.
std::optional<Stacks> stacksOf(StageRef stub, int bands, const Resources& resources);
int highestModeOfStack(hw::TileFinder& finder, StageRef stub);

struct Stacking {
    int bands = 0;
    hw::Estimate estimate;
};

/// With the given number of bands, or else the best one. Null if none fits.
std::optional<Stacking> fastestStacking(hw::TileFinder& finder, const LayerStubs& layer, std::optional<int> given,
                                        const Resources& resources);

} // namespace stagescope::passes

#pragma once

#include "compiler/compilation.h"

namespace stagescope {

/// What a network compiles to with one share of the chip.
struct SweepPoint {
    int shaves = 0;
    int cmxSlices = 0;
    /// If this is set, the figures are 0.
    std::optional<Message> failure;
    int hardwareStages = 0;
    /// Copies of a tensor from CMX to DDR to make room.
    int spills = 0;
    /// All other Copy stages.
    int copies = 0;
    MemoryUse memory;
    /// Two, if the chip and its memory have room for two such shares.
    int streams = 0;
    /// Predicted, with that many streams.
    double fps = 0, fpsLow = 0, fpsHigh = 0, latencyMs = 0;
};

/// Compiles the network with every number of SHAVEs, and `extraSlices` more CMX slices than SHAVEs.
std::vector<SweepPoint> sweepResources(const std::shared_ptr<const Network>& network, CompileOptions options,
                                       int extraSlices, const Progress& progress = {});

/// The point with the fewest SHAVEs whose FPS is within 1% of the best. Null if none compiles.
const SweepPoint* recommendedOf(const std::vector<SweepPoint>& points);

} // namespace stagescope

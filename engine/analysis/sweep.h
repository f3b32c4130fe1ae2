#pragma once

#include "compiler/compilation.h"

namespace stagescope {

/// What a network compiles to with one share of the chip.
struct SweepPoint {
    int shaves = 0;
    int cmxSlices = 0;
    /// If this is set, the counts are 0.
    std::optional<Message> failure;
    int hardwareStages = 0;
    /// Copies of a tensor from CMX to DDR to make room.
    int spills = 0;
    /// All other Copy stages.
    int copies = 0;
    MemoryUse memory;
};

/// Compiles the network for one stream with every number of SHAVEs, and `extraSlices` more CMX slices than SHAVEs.
std::vector<SweepPoint> sweepResources(const std::shared_ptr<const Network>& network, CompileOptions options,
                                       int extraSlices, const Progress& progress = {});

} // namespace stagescope

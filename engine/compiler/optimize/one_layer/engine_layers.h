#pragma once

#include "compiler/hw/fastest.h"
#include "compiler/optimize/passes.h"

// What the optimisations of single layers on the hardware engine share.
namespace stagescope::passes {

/// A layer may have become several stubs: bands, groups of channels, the items of a batch. It has one value for a knob.
struct LayerStubs {
    std::string layer;
    std::vector<StageRef> stubs;
};

/// Visits the layers that have one of the stages which `suits`, in their order, with those stages.
void forEachLayer(PassContext& context, const std::function<bool(StageRef)>& suits,
                  const std::function<void(const LayerStubs&)>& visit);

/// The highest mode in which a stub's sums are no less exact than in Intel's tiles.
int highestModeOf(StageRef stub, const std::optional<hw::TimedTiles>& usual);
int highestModeOf(hw::TileFinder& finder, StageRef stub);
/// What chooseTiles will leave of a stub's time.
hw::Estimate timeOnEngine(hw::TileFinder& finder, StageRef stub, const Resources& resources);
hw::Estimate timeOnEngine(hw::TileFinder& finder, const LayerStubs& layer, const Resources& resources);

} // namespace stagescope::passes

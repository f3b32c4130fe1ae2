#include "compiler/optimize/one_layer/engine_layers.h"

#include "compiler/hw/depthwise.h"

namespace stagescope::passes {

using namespace stages;

void forEachLayer(PassContext& context, const std::function<bool(StageRef)>& suits,
                  const std::function<void(const LayerStubs&)>& visit) {
    std::vector<LayerStubs> layers;
    std::map<std::string, std::size_t> places;
    for (const StageRef stub : context.graph.stages()) {
        if (!suits(stub))
            continue;
        const auto [place, isNew] = places.try_emplace(stub.layer(), layers.size());
        if (isNew)
            layers.push_back({stub.layer()});
        layers[place->second].stubs.push_back(stub);
    }
    for (const LayerStubs& layer : layers) {
        context.progress.checkpoint();
        visit(layer);
    }
}

int highestModeOf(StageRef stub, const std::optional<hw::TimedTiles>& usual) {
    // All products of a depthwise convolution's output fall into one block.
    const bool any = !usual || stub.input(1)->marks.has(hw::kDepthwiseWeights);
    return static_cast<int>(stub->marks.integer(hw::kHighestMode, any ? kHwModeCount - 1 : usual->choice.mode));
}

int highestModeOf(hw::TileFinder& finder, StageRef stub) {
    return highestModeOf(stub, finder.usual(hw::problemOf(stub).value(), hw::surroundingsOf(stub)));
}

hw::Estimate timeOnEngine(hw::TileFinder& finder, StageRef stub, const Resources& resources) {
    const hw::ConvolutionProblem problem = hw::problemOf(stub).value();
    const hw::Surroundings around = hw::surroundingsOf(stub);
    const auto& usual = finder.usual(problem, around);
    if (!usual)
        return hw::estimateOnShaves(problem, resources);
    const auto& fastest = finder.fastest(problem, around, {.highestMode = highestModeOf(stub, usual)});
    const bool takes =
        fastest && (stub->marks.has(hw::kHighestMode) || hw::improves(usual->estimate, fastest->estimate));
    return (takes ? fastest : usual)->estimate;
}

hw::Estimate timeOnEngine(hw::TileFinder& finder, const LayerStubs& layer, const Resources& resources) {
    hw::Estimate total;
    for (const StageRef stub : layer.stubs)
        total.add(timeOnEngine(finder, stub, resources));
    return total;
}

} // namespace stagescope::passes

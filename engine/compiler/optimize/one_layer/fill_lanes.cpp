#include "compiler/hw/depthwise.h"
#include "compiler/optimize/one_layer/engine_layers.h"

#include <cmath>
#include <set>

namespace stagescope::passes {
namespace {

using namespace hw;
using namespace stages;

/// Past this the products with zeros outweigh all else.
constexpr int kLargestGroup = 64;

bool isDepthwiseOnEngine(StageRef stub) {
    return problemOf(stub) && isDepthwiseStub(stub);
}

/// With no size, as Intel's compiler groups and tiles them. Null if a group does not fit the engine.
std::optional<Estimate> timeOf(TileFinder& finder, const LayerStubs& layer, std::optional<int> size) {
    Estimate total;
    for (const StageRef stub : layer.stubs) {
        ConvolutionProblem problem = problemOf(stub).value();
        const std::vector<ChannelGroup> groups = channelGroups(
            problem.inputs, size ? *size : usualGroupSize(stub.input(), stub.params<WeightedParams>().window),
            size.has_value());
        Surroundings around = surroundingsOf(stub);
        if (groups.size() > 1)
            around.sharesOutput = around.wideningCopies = true;
        for (const ChannelGroup& group : groups) {
            problem.inputs = group.inputs;
            problem.outputs = group.outputs;
            const auto& tiles = size ? finder.fastest(problem, around, {}) : finder.usual(problem, around);
            if (!tiles)
                return std::nullopt;
            total.add(tiles->estimate);
        }
    }
    return total;
}

std::set<int> sizesToTry(int channels) {
    std::set<int> sizes;
    for (int size = kHwWeightLanes; size <= kLargestGroup; size += kHwWeightLanes)
        sizes.insert(std::min(size, channels));
    return sizes;
}

void fill(PassContext& context, TileFinder& finder, const LayerStubs& layer) {
    const int channels = layer.stubs[0].output().dim(Dim::C);
    const auto given = context.decisions.given(layer.layer, kGroupSizeKnob);
    if (given && (*given < 1 || *given > channels))
        context.decisions.refuse(layer.layer, kGroupSizeKnob, msg("a group has from 1 to {0} channels", channels));
    std::optional<Estimate> best;
    int bestSize = 0;
    for (const int size : given ? std::set{*given} : sizesToTry(channels))
        if (const auto time = timeOf(finder, layer, size); time && (!best || time->microseconds < best->microseconds)) {
            best = time;
            bestSize = size;
        }
    if (given && !best)
        context.decisions.refuse(layer.layer, kGroupSizeKnob, msg("such a group does not fit the hardware engine"));
    const auto usual = timeOf(finder, layer, std::nullopt);
    if (!given && (!best || !usual || !improves(*usual, *best)))
        return;

    const double before = usual.value_or(*best).microseconds;
    context.edit.because(
        msg("in groups of {0} its channels take a predicted {1} µs, and in Intel's groups and tiles {2} µs", bestSize,
            std::round(best->microseconds), std::round(before)),
        layer.stubs);
    for (const StageRef stub : layer.stubs) {
        context.edit.marks(stub).set(kGroupSize, bestSize);
        context.edit.marks(stub).set(kHighestMode, kHwModeCount - 1);
    }
    context.decisions.record(layer.layer, kGroupSizeKnob, bestSize, before - best->microseconds);
}

void run(PassContext& context) {
    TileFinder finder(context.resources);
    forEachLayer(context, isDepthwiseOnEngine, [&](const LayerStubs& layer) { fill(context, finder, layer); });
}

} // namespace

const Knob kGroupSizeKnob{"group-size",
                          msg("The channels of a depthwise convolution that the engine takes at once.").id()};

const Pass fillLanes{
    "fillLanes", msg("Groups the channels of each depthwise convolution so that they fill the engine's lanes.").id(),
    run, whenOptimizingHardware};

} // namespace stagescope::passes

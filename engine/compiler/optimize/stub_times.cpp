#include "compiler/optimize/stub_times.h"

#include "compiler/hw/limits.h"
#include "compiler/hw/stubs.h"
#include "core/arithmetic.h"
#include "stages/cost/estimate.h"
#include "stages/cost/schedule.h"

#include <algorithm>
#include <limits>

namespace stagescope::optimize {
namespace {

using namespace stages;

/// The share of its time in which a stream uses DDR, in a typical network.
constexpr double kDdrShare = 0.35;

Planes planesOf(const DataDesc& data, bool inDdr) {
    return {data.dim(Dim::W, 1), data.dim(Dim::H, 1), data.dim(Dim::C, 1), inDdr};
}

timing::Lanes lanesOf(const Work& work, const Resources& resources) {
    const Prices& prices = fittedPrices();
    return timing::contended(timing::lanesOf(work, prices), resources.streams - 1, kDdrShare, prices);
}

int tilesForOutput(const DataDesc& output, const Resources& resources) {
    return static_cast<int>(divideUp(planesOf(output, false).bytes(), std::max(resources.tilingCmxLimit, 1)));
}

/// One group, whose input channels are cut into so many parts. Infinite if the mode does not take them.
double timeInMode(const ConvolutionSize& size, int mode, int parts, const Resources& resources) {
    const Window& window = size.window;
    Planes input = planesOf(size.input, !fitsCmx(size.input, resources));
    input.channels = alignUp(divideUp(input.channels / size.groups, parts), 1 << mode);
    const DataDesc group = size.output.withDim(Dim::C, size.output.dim(Dim::C) / size.groups);
    const Planes output = planesOf(group, false);

    int columns = 1;
    for (hw::Job job{input.width, input.height, input.channels, window.kernelX, window.kernelY, window.strideX};
         hw::convolutionBreach(job, mode); columns *= 2) {
        if (job.width <= hw::kRowAlignment)
            return std::numeric_limits<double>::infinity();
        job.width = divideUp(job.width, 2);
    }
    HwDescriptor plan{.mode = mode};
    plan.outputCount = std::min(kHwMultipliers >> mode, alignUp(output.channels, kHwWeightLanes));
    plan.kernelX = window.kernelX;
    plan.kernelY = window.kernelY;
    plan.stride = window.strideX;
    timing::Lanes lanes = lanesOf(engineWork(input, output, plan), resources);
    const int tiles = std::max(columns, tilesForOutput(group, resources));
    lanes[Lane::Start] *= tiles;
    lanes[Lane::Load] *= tiles;
    const double sum =
        lanesOf(shaveWork(Unit::Combined, {output, output}, output, resources.shaves), resources).duration();
    const bool isCopied = tiles > 1 || size.groups > 1;
    return parts * lanes.duration() + (parts - 1) * sum + (isCopied ? copyingTime(group, resources) : 0);
}

} // namespace

ConvolutionSize ConvolutionSize::of(StageRef stub) {
    const auto& params = stub.params<WeightedParams>();
    return {stub.input()->desc, stub.output()->desc, params.window, params.groups};
}

ConvolutionSize ConvolutionSize::withChannels(int inputs, int outputs) const {
    return {input.withDim(Dim::C, inputs), output.withDim(Dim::C, outputs), window, groups};
}

bool fitsCmx(const DataDesc& data, const Resources& resources) {
    return tilesForOutput(data, resources) <= 1;
}

double timeOf(const ConvolutionSize& size, const Resources& resources) {
    constexpr int kMostParts = 16, kDepthwiseChannels = 16;
    if (const int channels = size.groups;
        channels > 1 && channels == size.input.dim(Dim::C) && channels == size.output.dim(Dim::C)) {
        ConvolutionSize part = size.withChannels(kDepthwiseChannels, kDepthwiseChannels);
        part.groups = 1;
        return divideUp(channels, kDepthwiseChannels) * timeOf(part, resources);
    }
    double best = std::numeric_limits<double>::infinity();
    for (int parts = 1; parts <= kMostParts; parts *= 2)
        for (int mode = 0; mode < kHwModeCount; ++mode)
            best = std::min(best, timeInMode(size, mode, parts, resources));
    return best * size.groups;
}

double averagingTime(const DataDesc& input, const DataDesc& output, const PoolParams& params,
                     const Resources& resources) {
    const Planes from = planesOf(input, !fitsCmx(input, resources)), to = planesOf(output, false);
    if (!params.tryHardware) {
        Work work = shaveWork(Unit::Reduced, {from}, to, resources.shaves);
        work.add(Unit::Reduced, (from.elements() - to.elements()) / resources.shaves);
        return lanesOf(work, resources).duration();
    }
    HwDescriptor plan{HwOperation::Pool, HwPoolKind::Average, hw::kPoolMode};
    plan.outputCount = hw::kPoolChannels;
    plan.kernelX = params.window.kernelX;
    plan.kernelY = params.window.kernelY;
    plan.stride = params.window.strideX;
    return lanesOf(engineWork(from, to, plan), resources).duration();
}

double copyingTime(const DataDesc& data, const Resources& resources) {
    return lanesOf(copyWork(planesOf(data, false), planesOf(data, true)), resources).duration();
}

double timeOf(StageRef stage, const Resources& resources) {
    if (stage.is(StubConv) && hw::wantsHardware(stage))
        return stage.input().dim(Dim::N, 1) * timeOf(ConvolutionSize::of(stage), resources);
    if (hw::isPool(stage))
        return averagingTime(stage.input()->desc, stage.output()->desc, stage.params<PoolParams>(), resources);
    timing::Lanes lanes = lanesOf(workOf(stage), resources);
    if (const ShaveNeed need = typeOf(stage).shaves; need >= ShaveNeed::TwoOrOne)
        lanes[Lane::Arithmetic] /= need == ShaveNeed::TwoOrOne ? std::min(2, resources.shaves) : resources.shaves;
    return lanes.duration();
}

} // namespace stagescope::optimize

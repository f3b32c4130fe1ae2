#include "compiler/optimize/stub_times.h"

#include "compiler/hw/stubs.h"
#include "compiler/optimize/cmx.h"
#include "compiler/optimize/pace.h"
#include "core/arithmetic.h"

#include <algorithm>

namespace stagescope::optimize {
namespace {

using namespace stages;

} // namespace

ConvolutionSize ConvolutionSize::of(StageRef stub) {
    const auto& params = stub.params<WeightedParams>();
    return {stub.input()->desc, stub.output().dim(Dim::C), params.window, params.groups};
}

double ConvolutionTimes::of(const ConvolutionSize& size) {
    // About what fillLanes makes of a depthwise convolution.
    constexpr int kDepthwiseChannels = 16;
    int groups = size.groups, inputs = size.input.dim(Dim::C) / groups, outputs = size.outputs / groups;
    if (inputs == 1 && outputs == 1) {
        inputs = outputs = std::min(groups, kDepthwiseChannels);
        groups = divideUp(groups, inputs);
    }
    const auto problem = hw::problemOf(size.window, size.input.dim(Dim::W), size.input.dim(Dim::H), inputs, outputs);
    return groups * finder_.microseconds(problem, {.sharesOutput = groups > 1, .wideningCopies = groups > 1});
}

double averagingTime(const DataDesc& input, const DataDesc& output, const PoolParams& params,
                     const Resources& resources) {
    const Planes from = planesOf(input, !fitsCmx(input, resources)), to = planesOf(output);
    if (!params.tryHardware) {
        Work work = shaveWork(Unit::Reduced, {from}, to, resources.shaves);
        work.add(Unit::Reduced, (from.elements() - to.elements()) / resources.shaves);
        return hw::microsecondsOf(work, resources);
    }
    HwDescriptor plan{HwOperation::Pool, HwPoolKind::Average, hw::kPoolMode};
    plan.outputCount = hw::kPoolChannels;
    plan.kernelX = params.window.kernelX;
    plan.kernelY = params.window.kernelY;
    plan.stride = params.window.strideX;
    return hw::microsecondsOf(engineWork(from, to, plan), resources);
}

double timeOf(StageRef stage, const Resources& resources) {
    if (hw::isPool(stage))
        return averagingTime(stage.input()->desc, stage.output()->desc, stage.params<PoolParams>(), resources);
    // It has no SHAVEs yet, so its work is counted as if one did it all.
    Work work = workOf(stage);
    const int shaves =
        typeOf(stage).shaves == ShaveNeed::TwoOrOne ? std::min(kShavesOfGuest, resources.shaves) : resources.shaves;
    for (const UnitFacts& facts : allUnits())
        if (facts.lane == Lane::Arithmetic && typeOf(stage).shaves >= ShaveNeed::TwoOrOne)
            work.amounts[static_cast<int>(facts.unit)] /= shaves;
    return hw::microsecondsOf(work, resources);
}

} // namespace stagescope::optimize

#include "compiler/optimize/envelope.h"

#include "compiler/hw/limits.h"
#include "compiler/optimize/passes.h"
#include "core/arithmetic.h"
#include "stages/hangs.h"
#include "stages/hardware.h"
#include "stages/stubs.h"

#include <fmt/format.h>

#include <algorithm>

namespace stagescope {
namespace {

using namespace stages;

std::string_view operationOf(const HwDescriptor& job) {
    switch (job.operation) {
    case HwOperation::Convolution:
        return "CONV";
    case HwOperation::ConvolutionAndPool:
        return "CONV_POOL";
    case HwOperation::FullyConnected:
        return "FC";
    case HwOperation::Pool:
        break;
    }
    return job.poolKind == HwPoolKind::Max ? "MAX" : "AVERAGE";
}

std::string_view activationOf(const HwDescriptor& job) {
    if (job.withClamp)
        return job.withRelu ? "ReLU and clamp" : "clamp";
    if (!job.withRelu)
        return "no activation";
    return job.threshold != 0 ? "threshold" : job.a0 != 0 ? "leaky ReLU" : "ReLU";
}

std::string_view memoryOf(DataRef data) {
    return data->placement.location == Location::CMX ? "CMX" : "DDR";
}

/// How the steps between rows and between planes compare with the least that the engine needs.
std::vector<std::string> spacingsOf(DataRef data) {
    const DimValues strides = data.strides();
    const DimsOrder order = data.order();
    if (data.rank() < 3)
        return {"flat"};
    if (order.position(Dim::W) != 0 || order.position(Dim::H) != 1 || order.position(Dim::C) != 2)
        return {std::string(toString(order))};
    const int rowStep = strides.get(Dim::H, 0), planeStep = strides.get(Dim::C, 0);
    const auto word = [](std::int64_t step, std::int64_t least) -> std::string {
        return step == least ? "tight" : step > least ? "apart" : "overlapping";
    };
    return {"rows " + word(rowStep, alignUp(data.dim(Dim::W) * data->desc.elementSize(), kHardwareAlignment)),
            "planes " + word(planeStep, std::int64_t{rowStep} * data.dim(Dim::H))};
}

void addEngineForms(StageRef stage, Forms& forms) {
    const std::vector<HwDescriptor> jobs = descriptorsOf(stage);
    for (const HwDescriptor& job : jobs) {
        const std::string_view operation = operationOf(job);
        const char* padding = job.padded ? "padded" : "not padded";
        forms.insert(fmt::format("{} in mode {}, {}, {}", operation, job.mode,
                                 job.kernelX * job.kernelY > 1 ? "several taps" : "one tap", padding));
        forms.insert(fmt::format("{} in mode {}, {}", operation, job.mode, job.stride > 1 ? "strided" : "not strided"));
        forms.insert(fmt::format("{} with {}", operation, activationOf(job)));
        forms.insert(fmt::format("{} with {}, {}", operation, job.biases >= 0 ? "biases" : "no biases",
                                 job.scales >= 0 ? "scales" : "no scales"));
        if (job.operation == HwOperation::ConvolutionAndPool)
            forms.insert(fmt::format("CONV_POOL of {}x{} with stride {}, then {}x{}", job.kernelX, job.kernelY,
                                     job.stride, job.poolX, job.poolY));
        if (job.reuseData || job.reuseWeights)
            forms.insert(fmt::format("{} that reuses what it has loaded", operation));
        if (job.mode != jobs.front().mode)
            forms.insert(fmt::format("{} in several modes", operation));
        if (job.firstOutput != jobs.back().firstOutput && job.outputCount != kHwMultipliers >> job.mode)
            forms.insert(fmt::format("{} with a narrow range before the last", operation));
    }
    const char* unit = jobs.front().operation == HwOperation::Pool ? "pooling" : "weighting";
    for (const std::string& spacing : spacingsOf(stage.input()))
        forms.insert(fmt::format("{} reads {}, {}", unit, memoryOf(stage.input()), spacing));
    for (const std::string& spacing : spacingsOf(stage.output()))
        forms.insert(fmt::format("{} writes {}", unit, spacing));
    if (stage.inputCount() > 1 && !stage.input(1).is(DataUsage::Fake))
        forms.insert(fmt::format("weights in {}", toString(stage.input(1)->placement.location)));
}

std::string_view runsOf(DataRef data) {
    const Dim innermost = data.order().at(0);
    return data.strides().get(innermost, 0) == data->desc.elementSize() ? "runs" : "single elements";
}

std::optional<Message> breachOfSizes(StageRef stage, const HwDescriptor& job) {
    if (job.operation == HwOperation::FullyConnected)
        return std::nullopt;
    const DataRef input = stage.input();
    if (std::max(job.kernelX, job.kernelY) > kMaxHardwareKernel || job.stride > kMaxHardwareStride)
        return msg("its kernel is larger than {0}, or its stride than {1}", kMaxHardwareKernel, kMaxHardwareStride);
    if (job.outputCount > kHwMultipliers >> job.mode)
        return msg("a descriptor has more output channels than its mode makes");
    if (job.operation == HwOperation::Pool)
        return std::nullopt;
    if (input.dim(Dim::C, 1) % (1 << job.mode) != 0 || job.firstOutput % kHwWeightLanes != 0)
        return msg("its channels do not come in whole blocks");
    const hw::Job sizes{input.dim(Dim::W, 1), input.dim(Dim::H, 1), input.dim(Dim::C, 1),
                        job.kernelX,          job.kernelY,          job.stride};
    const auto breach = hw::convolutionBreach(sizes, job.mode);
    // Three channels are exempt from this limit, and by now they are four.
    const bool isExempt = breach && breach->limit == hw::Breach::Limit::WideAndLow && sizes.channels == 4;
    return breach && !isExempt ? std::optional(hw::explain(*breach)) : std::nullopt;
}

void run(PassContext& context) {
    for (const StageRef stage : context.graph.stages())
        if (const std::vector<Message> breaches = breachesOfEnvelope(stage); !breaches.empty())
            throw CompileError(msg("stage {0} of layer {1} leaves what Intel's compiler emits: {2}", stage->name,
                                   stage.layer(), breaches.front()));
}

} // namespace

Forms formsOf(StageRef stage) {
    Forms forms;
    if (stage.is(MyriadXHwOp))
        addEngineForms(stage, forms);
    else if (stage.category() == StageCategory::Dma && stage.inputCount() == 1 && stage.outputCount() == 1)
        forms.insert(fmt::format("copy of {} in {} to {} in {}", runsOf(stage.input()), memoryOf(stage.input()),
                                 runsOf(stage.output()), memoryOf(stage.output())));
    if (stage.host())
        forms.insert(fmt::format("{} stage beside the engine, SHAVEs {}", toString(stage.category()),
                                 toString(shaveNeed(stage))));
    return forms;
}

std::vector<Message> breachesOfEnvelope(StageRef stage) {
    if (stage.category() == StageCategory::Special)
        return {};
    std::vector<Message> breaches;
    if (const Message hang = hangOf(stage); !hang.empty())
        breaches.push_back(hang);
    for (const std::string& form : formsOf(stage))
        if (!intelsForms().contains(form))
            breaches.push_back(msg("none of Intel's blobs has the form \"{0}\"", form));
    if (stage.is(MyriadXHwOp))
        for (const HwDescriptor& job : descriptorsOf(stage))
            if (const auto breach = breachOfSizes(stage, job))
                breaches.push_back(*breach);
    return breaches;
}

const Pass passes::checkEnvelope{
    "checkEnvelope",
    msg("Checks that the optimised stages have only those forms of descriptors, strides and injection that Intel's "
        "compiler emits too.")
        .id(),
    run, passes::whenOptimizing};

} // namespace stagescope

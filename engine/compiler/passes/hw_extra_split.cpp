#include "compiler/faults/refusal.h"
#include "compiler/hw/limits.h"
#include "compiler/hw/output_slices.h"
#include "compiler/passes/passes.h"
#include "core/arithmetic.h"
#include "stages/hardware.h"
#include "stages/structural.h"

#include <fmt/core.h>

namespace stagescope::passes {
namespace {

using namespace stages;

constexpr int kMostDescriptors = 8;

/// How to share a stage's channels among several stages. The last takes what is left.
struct Division {
    std::string_view tag;
    int parts = 0;
    int partSize = 0;
    HwDescriptor plan;
    /// Descriptors for each part, and for the last.
    int ranges = 1, lastRanges = 1;

    std::string suffix(int part) const { return fmt::format("@{}={:02}/{:02}", tag, part + 1, parts); }
    int size(int part, int channels) const { return part == parts - 1 ? channels - part * partSize : partSize; }
    HardwareParams params(int part) const { return {plan, part == parts - 1 ? lastRanges : ranges}; }
};

/// Two halves, or for a convolution as near to that as blocks of eight outputs allow.
std::optional<Division> halve(StageRef stage) {
    const auto& params = stage.params<HardwareParams>();
    const int channels = stage.output().dim(Dim::C);
    const bool pools = params.operation() == HwOperation::Pool;
    if (params.ranges > 1 || channels <= (pools ? 1 : kHwWeightLanes))
        return std::nullopt;
    HwDescriptor plan = params.plan;
    plan.outputCount = pools ? divideUp(channels, 2) : alignUp(channels / 2, kHwWeightLanes);
    if (!pools) {
        const DataRef input = stage.input();
        const hw::Job job{input.dim(Dim::W), input.dim(Dim::H), input.dim(Dim::C),
                          plan.kernelX,      plan.kernelY,      plan.stride};
        // Fewer outputs may allow a cheaper mode, as long as the input needs no widening for it.
        for (int mode = 0; mode < kHwModeCount; ++mode)
            if (plan.outputCount <= kHwMultipliers >> mode && job.channels % (1 << mode) == 0 &&
                !hw::convolutionBreach(job, mode) && hw::descriptorCost(job, mode) < hw::descriptorCost(job, plan.mode))
                plan.mode = mode;
    }
    return Division{"extra_sok", divideUp(channels, plan.outputCount), plan.outputCount, plan};
}

std::optional<Division> shorten(StageRef stage) {
    const auto& params = stage.params<HardwareParams>();
    const int ranges = params.ranges / stage.output().dim(Dim::N, 1);
    if (params.ranges <= kMostDescriptors || ranges == 0)
        return std::nullopt;
    const int parts = divideUp(ranges, kMostDescriptors);
    return Division{"extra_split",
                    parts,
                    params.plan.outputCount * kMostDescriptors,
                    params.plan,
                    kMostDescriptors,
                    ranges - (parts - 1) * kMostDescriptors};
}

class Splitter {
public:
    explicit Splitter(PassContext& context) : context_(context), edit_(context.edit), slices_(context.edit) {}

    void splitAll(std::optional<Division> (*divide)(StageRef), const Message& reason) {
        for (const StageRef stage : edit_.graph().stagesOf(MyriadXHwOp)) {
            const HwOperation operation = stage.params<HardwareParams>().operation();
            const auto division = operation != HwOperation::FullyConnected ? divide(stage) : std::nullopt;
            if (!division)
                continue;
            if (operation != HwOperation::Pool)
                refuseAsIntel(context_, Fault::ExtraSplit, stage);
            edit_.because(msg("split over output channels into {0}: {1}", division->parts, reason), {stage});
            const std::vector<DataRef> ports = stage.inputs();
            const DataRef output = stage.output();
            edit_.remove(stage);
            const bool pools = operation == HwOperation::Pool;
            const auto outputs =
                pools ? splitPool(stage, ports, output, *division) : splitConvolution(stage, ports, output, *division);
            addConcat(edit_, stage->name + "@concat-output", pools ? Dim::N : Dim::C, outputs, output);
        }
    }

private:
    std::vector<DataRef> splitConvolution(StageRef stage, const std::vector<DataRef>& ports, DataRef output,
                                          const Division& division) {
        std::vector<DataRef> outputs;
        for (int part = 0; part < division.parts; ++part) {
            const std::string suffix = division.suffix(part);
            const int count = division.size(part, output.dim(Dim::C));
            std::vector<DataRef> inputs{ports[0]};
            for (const DataRef values : std::span(ports).subspan(1))
                inputs.push_back(slices_.of(values, suffix, part * division.partSize, count));
            outputs.push_back(edit_.duplicate(output, suffix, output->desc.withDim(Dim::C, count)));
            edit_.setParams(edit_.duplicate(stage, suffix, inputs, {outputs.back()}), division.params(part));
        }
        return outputs;
    }

    /// Gives an output for each item of the batch.
    std::vector<DataRef> splitPool(StageRef stage, const std::vector<DataRef>& ports, DataRef output,
                                   const Division& division) {
        std::vector<DataRef> items;
        for (int item = 0; item < output.dim(Dim::N, 1); ++item) {
            std::vector<DataRef> inputs;
            std::vector<DataRef> outputs;
            std::vector<DimValues> offsets;
            for (int part = 0; part < division.parts; ++part) {
                const std::string suffix = division.suffix(part);
                const auto partOf = [&](DataRef whole) {
                    return whole->desc.withDim(Dim::N, 1).withDim(Dim::C, division.size(part, whole.dim(Dim::C)));
                };
                inputs.push_back(edit_.duplicate(output, suffix, partOf(ports[0])));
                outputs.push_back(edit_.duplicate(output, suffix, partOf(output)));
                offsets.push_back({{Dim::N, item}, {Dim::C, part * division.partSize}});
                edit_.setParams(
                    edit_.duplicate(stage, suffix, {inputs.back(), ports[1], ports[2], ports[3]}, {outputs.back()}),
                    division.params(part));
            }
            addSplit(edit_, stage->name + "@dim-split", offsets, ports[0], inputs);
            items.push_back(edit_.duplicate(output, "@dim-concat", output->desc.withDim(Dim::N, 1)));
            addConcat(edit_, stage->name + "@dim-concat", Dim::C, outputs, items.back());
        }
        return items;
    }

    PassContext& context_;
    Rewriter& edit_;
    hw::OutputSlices slices_;
};

void run(PassContext& context) {
    Splitter splitter(context);
    splitter.splitAll(halve, msg("it had a single descriptor, and MYRIAD_HW_EXTRA_SPLIT asks for more"));
    splitter.splitAll(shorten, msg("MYRIAD_HW_EXTRA_SPLIT allows a stage {0} descriptors", kMostDescriptors));
}

} // namespace

const Pass hwExtraSplit{
    "hwExtraSplit", "Splits hardware stages over their output channels, so that more SHAVE work can run beside them.",
    run, [](const CompileOptions& options) { return options.hardware && options.hardwareExtraSplit; }};

} // namespace stagescope::passes

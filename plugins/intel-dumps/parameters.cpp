#include "intel-dumps/parameters.h"

#include "core/error.h"
#include "intel-dumps/label.h"
#include "stages/hardware.h"
#include "stages/movement.h"
#include "stages/recorded.h"
#include "stages/structural.h"
#include "stages/stubs.h"
#include "stages/table.h"

#include <algorithm>

namespace stagescope::dumps {
namespace {

using namespace stages;
using Reader = Params (*)(const Attributes&, StageRef);

/// Far above any real stage's, and low enough that products of them fit an int.
constexpr int kLargestNumber = 1 << 14;

int numberAt(const Attributes& attributes, std::string_view key, std::optional<int> fallback = {}, int least = 0) {
    const int number = sizeAt(attributes, key, fallback);
    require<InputError>(number >= least && number <= kLargestNumber, "{0} cannot be {1}", key, number);
    return number;
}

void expectPorts(StageRef stage, int inputs, int outputs) {
    require<InputError>(stage.inputCount() == inputs && stage.outputCount() == outputs,
                        "stage {0} lacks the ports of its type", stage->name);
}

Window windowOf(const Attributes& attributes) {
    const auto size = [&](const char* key) { return numberAt(attributes, key, 1, 1); };
    const auto pad = [&](const char* key) { return numberAt(attributes, key, 0); };
    return {size("kernelSizeX"), size("kernelSizeY"), size("kernelStrideX"), size("kernelStrideY"), pad("padLeft"),
            pad("padRight"),     pad("padTop"),       pad("padBottom"),      size("dilationX"),     size("dilationY")};
}

HardwareTail tailOf(const Attributes& attributes) {
    HardwareTail tail{.withRelu = attributes.flag("withReLU", false),
                      .negativeSlope = attributes.real("negativeSlope", 0),
                      .a0 = sizeAt(attributes, "a0", 0),
                      .a1 = sizeAt(attributes, "a1", 0),
                      .reluScale = attributes.real("reluScale", 1),
                      .withClamp = attributes.flag("withClamp", false),
                      .clampMax = attributes.real("clampMax", 0)};
    if (attributes.flag("withPool", false)) {
        const int stride = numberAt(attributes, "poolKernelStride");
        tail.pool =
            Window{numberAt(attributes, "poolKernelSizeX"), numberAt(attributes, "poolKernelSizeY"), stride, stride};
    }
    return tail;
}

Params weighted(const Attributes& attributes, StageRef stage) {
    expectPorts(stage, 4, 1);
    return WeightedParams{windowOf(attributes), numberAt(attributes, "groupSize", 1, 1), attributes.flag("tryHW"),
                          tailOf(attributes), attributes.real("scaleFactor", 1)};
}

Params pooling(const Attributes& attributes, StageRef stage) {
    expectPorts(stage, 1, 1);
    return PoolParams{windowOf(attributes), attributes.flag("excludePad", false), attributes.flag("tryHW"),
                      tailOf(attributes)};
}

template <bool Joins>
Params region(const Attributes& attributes, StageRef stage) {
    RegionParams params{attributes.has("offsets") ? parseDimValuesList(attributes.text("offsets"))
                                                  : std::vector{parseDimValues(attributes.text("offset"))}};
    if (attributes.has("axis"))
        params.axis = parseDim(attributes.text("axis"));
    const int parts = static_cast<int>(params.offsets.size());
    require<InputError>(parts > 0, "stage {0} lacks the ports of its type", stage->name);
    expectPorts(stage, Joins ? parts : 1, Joins ? 1 : parts);
    return params;
}

Params permutation(const Attributes& attributes, StageRef stage) {
    expectPorts(stage, 1, 1);
    PermuteParams params{parseDimMap(attributes.text("permutation"))};
    if (attributes.has("outputOrder"))
        params.outputOrder = parseOrder(attributes.text("outputOrder"));
    for (const Dim dim : stage.output().order().dims())
        stage.input().order().position(static_cast<Dim>(params.sources[dim])); // refuses a dimension that is absent
    return params;
}

Params conversion(const Attributes& attributes, StageRef stage) {
    expectPorts(stage, 1, 1);
    return ConvertParams{attributes.real("scale", 1), attributes.real("bias", 0),
                         attributes.flag("convertFromDetOutput", false), attributes.flag("haveBatch", true)};
}

int modeOf(const Attributes& attributes) {
    for (int mode = 0; mode < kHwModeCount; ++mode)
        if (attributes.text("tiling.mode") ==
            "MODE_" + std::to_string(1 << mode) + "_" + std::to_string(kHwMultipliers >> mode))
            return mode;
    throw InputError(msg("the word \"{0}\" is not known here", attributes.text("tiling.mode")));
}

HardwareParams fullyConnectedPlan(const Attributes& attributes, StageRef stage, HwDescriptor job) {
    job.operation = HwOperation::FullyConnected;
    job.inputCount =
        numberAt(attributes, "tiling.workInN", {}, 1) / numberAt(attributes, "tiling.numInSubTiles", {}, 1);
    const int ranges = numberAt(attributes, "tiling.numOutTiles", {}, 1);
    job.outputCount = numberAt(attributes, "tiling.workOutN") / ranges;
    require<InputError>(job.inputCount > 0 && stage.input().dim(Dim::C) / job.inputCount <= kLargestNumber / ranges,
                        "stage {0} has too many descriptors", stage->name);
    return {job, ranges};
}

HardwareParams planOf(const Attributes& attributes, StageRef stage) {
    HwDescriptor job{.mode = modeOf(attributes), .withRelu = attributes.flag("withReLU", false)};
    job.a0 = sizeAt(attributes, "a0", 0);
    job.a1 = sizeAt(attributes, "a1", job.withRelu ? 1 : 0);
    const std::string operation = attributes.text("hwOpType");
    if (operation == "FC")
        return fullyConnectedPlan(attributes, stage, job);
    job.padded = attributes.flag("pad.enable", false);
    job.kernelX = numberAt(attributes, "kernelSizeX", {}, 1);
    job.kernelY = numberAt(attributes, "kernelSizeY", {}, 1);
    job.stride = numberAt(attributes, "kernelStride", {}, 1);
    if (operation == "POOL") {
        job.operation = HwOperation::Pool;
        job.poolKind = attributes.text("poolType") == "MAX" ? HwPoolKind::Max : HwPoolKind::Average;
        job.outputCount = numberAt(attributes, "tiling.chansPerDescr");
        for (const auto& [side, edge] : {std::pair("pad.left", kRepeatLeft), std::pair("pad.right", kRepeatRight),
                                         std::pair("pad.top", kRepeatTop), std::pair("pad.bottom", kRepeatBottom)})
            if (job.poolKind == HwPoolKind::Max && attributes.integer(side, 0) > 0)
                job.repeatedEdges |= edge;
    } else {
        job.operation = operation == "CONV_POOL" ? HwOperation::ConvolutionAndPool : HwOperation::Convolution;
        job.outputCount = numberAt(attributes, "tiling.outChansPerDescr");
        job.poolX = numberAt(attributes, "poolKernelSizeX", 0);
        job.poolY = numberAt(attributes, "poolKernelSizeY", 0);
        job.withClamp = attributes.flag("withClamp", false);
        job.clampMax = attributes.real("clampMax", 0);
    }
    return {job, numberAt(attributes, "tiling.numDescr", {}, 1)};
}

Params hardware(const Attributes& attributes, StageRef stage) {
    expectPorts(stage, 4, 1);
    stage.output().dim(Dim::C); // refuses a tensor without channels
    return planOf(attributes, stage);
}

/// Null unless the engine's parameters for this type can be had from a dump.
Reader readerFor(const StageType& type) {
    const auto isAmong = [&](std::initializer_list<const StageType*> types) {
        return std::ranges::count(types, &type) > 0;
    };
    if (isAmong({&StubConv, &StubDeconv, &StubFullyConnected}))
        return weighted;
    if (isAmong({&StubMaxPool, &StubAvgPool}))
        return pooling;
    if (isAmong({&StubConcat, &Expand}))
        return region<true>;
    if (isAmong({&Split, &Crop}))
        return region<false>;
    return &type == &MyriadXHwOp ? hardware
           : &type == &Permute   ? permutation
           : &type == &Convert   ? conversion
                                 : nullptr;
}

/// Leaves out the compiler's own bookkeeping, which is empty or an address.
RecordedParams asText(const Attributes& attributes) {
    RecordedParams params;
    for (const auto& [key, value] : attributes.all())
        if (!value.empty())
            params.properties.push_back({key, value.substr(0, key == "origin" ? value.find("::") : value.size())});
    return params;
}

} // namespace

Definition definitionOf(const StageFacts& facts, StageRef stage) {
    const StageType* type = findStageType(facts.type);
    if (type == nullptr || type->category == StageCategory::Source)
        return {&UnknownRecorded, facts.type, asText(facts.attributes)};
    if (const auto reader = readerFor(*type)) {
        try {
            return {type, {}, reader(facts.attributes, stage)};
        } catch (const Error&) {
            // Another release's attributes, or a dynamic shape's ports, are still worth showing as text.
        }
    }
    const bool needsNone = (type == &Copy || type == &Reshape) && stage.inputCount() == 1 && stage.outputCount() == 1;
    return {needsNone ? type : &recordedType(*type), {}, asText(facts.attributes)};
}

} // namespace stagescope::dumps

#include "stages/hardware.h"

#include "core/error.h"
#include "stages/answers.h"
#include "stages/cost/costs.h"
#include "stages/hardware_kernel.h"

namespace stagescope::stages {
namespace {

constexpr std::array<std::string_view, 5> kOperationNames{"CONV", "CONV_POOL", "FC", "", "POOL"};
constexpr std::array<std::string_view, 2> kPoolKindNames{"MAX", "AVERAGE"};
constexpr std::array<std::string_view, kHwModeCount> kModeNames{"MODE_1_256", "MODE_2_128", "MODE_4_64", "MODE_8_32",
                                                                "MODE_16_16"};

void describeWork(HwDescriptor& job, Fields& fields) {
    if (job.operation == HwOperation::FullyConnected) {
        fields.word("fcInputOffset", job.firstInput);
        fields.word("fcInputNum", job.inputCount);
        fields.word("fcOutputOffset", job.firstOutput);
        fields.word("fcOutputNum", job.outputCount);
        fields.flag("fcAccum", job.accumulate);
        return;
    }
    fields.word("outChanOffset", job.firstOutput);
    fields.word("outNumChans", job.outputCount);
    fields.word("kernelWidth", job.kernelX);
    fields.word("kernelHeight", job.kernelY);
    fields.word("kernelStride", job.stride);
    if (job.operation == HwOperation::ConvolutionAndPool) {
        fields.word("poolKernelWidth", job.poolX);
        fields.word("poolKernelHeight", job.poolY);
    }
}

HwDescriptor planWithPorts(StageRef stage) {
    HwDescriptor job = stage.params<HardwareParams>().plan;
    const std::array places{&job.input, &job.weights, &job.biases, &job.scales};
    int next = 0;
    for (int port = 0; port < std::ssize(places); ++port)
        if (!stage.input(port).is(DataUsage::Fake))
            *places[port] = next++;
    job.output = next;
    return job;
}

/// Only the last range of inputs ends the sum, so only it is followed by the ReLU.
void appendInputRanges(std::vector<HwDescriptor>& jobs, const HwDescriptor& pattern, int inputs) {
    for (int first = 0; first < inputs; first += pattern.inputCount) {
        HwDescriptor& job = jobs.emplace_back(pattern);
        job.firstInput = first;
        job.accumulate = first + pattern.inputCount < inputs;
        job.withRelu = pattern.withRelu && !job.accumulate;
    }
}

void checkAlignment(StageRef stage) {
    allFp16(stage);
    for (const DataRef data : blobBuffers(stage))
        require(data->placement.offset % kHardwareAlignment == 0,
                "the hardware engine needs {0} at a multiple of {1} bytes, but it is at {2}", data->name,
                kHardwareAlignment, data->placement.offset);
}

void channelsOutsidePlanes(StageRef stage, PortValues<DimsOrder>& orders) {
    if (stage.input().rank() >= 3)
        orders.inputs[0] = stage.input().order().withDimAt(Dim::C, 2);
    if (stage.output().rank() >= 3)
        orders.outputs[0] = stage.output().order().withDimAt(Dim::C, 2);
}

constexpr StageType engineType() {
    StageType type{{"MyriadXHwOp", 38, StageCategory::Hardware}};
    type.initialCheck = allFp16;
    type.finalCheck = checkAlignment;
    type.orders = channelsOutsidePlanes;
    type.strides = [](StageRef stage, PortValues<StrideRules>& strides) {
        strides.inputs[0] = hardwareStrides(stage.input()->desc);
        strides.outputs[0] = hardwareStrides(stage.output()->desc);
    };
    type.batch = [](StageRef stage, PortValues<BatchSupport>& batch) {
        // A pooling takes the batch as more channels.
        if (stage.params<HardwareParams>().operation() != HwOperation::Pool)
            splitBatch(stage, batch);
    };
    type.shaves = ShaveNeed::NotNeeded;
    type.buffers = kInputsThenOutputs;
    type.blankParams = blank<HardwareParams>;
    type.kernel = runHardwareStage;
    type.cost = engineCost;
    return type;
}

constexpr StageType relayoutType() {
    StageType type{{"HwFcRelayout", 56}};
    type.initialCheck = type.finalCheck = allFp16;
    type.orders = channelsOutsidePlanes;
    type.strides = [](StageRef, PortValues<StrideRules>& strides) {
        strides.outputs[0] = StrideRules().with(1, StrideRule::Aligned);
    };
    type.batch = splitBatch;
    type.shaves = ShaveNeed::TwoOrOne;
    type.scaling = Scaling::Passes;
    type.buffers = kInputsThenOutputs;
    type.kernel = [](const KernelCall& call) { call.output().store(call.input().loadExact()); };
    type.cost = perOutput<Unit::Permuted>;
    return type;
}

} // namespace

constinit const StageType MyriadXHwOp = engineType();
constinit const StageType HwFcRelayout = relayoutType();

void HwDescriptor::describe(Fields& fields) {
    fields.enumeration("opType", operation, kOperationNames);
    if (operation == HwOperation::Pool)
        fields.enumeration("poolType", poolKind, kPoolKindNames);
    fields.choice("opMode", mode, kModeNames);
    fields.flag("withPad", padded);
    if (padded)
        fields.word("padMode", repeatedEdges);
    fields.word("inputInd", input);
    fields.word("outputInd", output);
    fields.word("coeffsInd", weights);
    fields.word("biasesInd", biases);
    fields.word("scalesInd", scales);
    describeWork(*this, fields);
    fields.flag("withReLU", withRelu);
    if (withRelu) {
        fields.word("t0", threshold);
        fields.word("a0", a0);
        fields.word("a1", a1);
    }
    fields.flag("withClamp", withClamp);
    if (withClamp)
        fields.real("clampMax", clampMax);
    fields.flag("reuseData", reuseData);
    fields.flag("reuseCoeff", reuseWeights);
}

void HardwareParams::describe(Fields& fields) {
    const bool planned = descriptors.empty() && !fields.reading();
    std::vector<HwDescriptor> derived = planned ? descriptorsOf(fields.stage()) : std::vector<HwDescriptor>();
    std::vector<HwDescriptor>& jobs = planned ? derived : descriptors;
    int count = static_cast<int>(jobs.size());
    fields.count("descriptors", count);
    for (int index = 0; index < count; ++index) {
        // One by one, so that a false count in a blob runs out of bytes before it takes memory.
        if (index == std::ssize(jobs))
            jobs.emplace_back();
        fields.beginGroup("descriptor", index);
        jobs[index].describe(fields);
        fields.endGroup();
    }
    if (planned)
        fields.note("state", "planned");
}

StrideRules hardwareStrides(const DataDesc& desc) {
    const StrideRules rules = StrideRules().with(desc.rank() >= 3 ? 1 : 0, StrideRule::Aligned);
    return desc.dim(Dim::N, 1) > 1 ? rules.with(desc.order.position(Dim::N), StrideRule::Compact) : rules;
}

bool mayWriteToDdr(StageRef stage, const HwDescriptor& job) {
    const DataRef input = stage.input();
    return job.operation == HwOperation::Convolution && job.kernelX == 3 && job.kernelY == 3 && job.stride == 1 &&
           job.padded && input.dim(Dim::W, 1) == 13 && input.dim(Dim::H, 1) == 13 && input.dim(Dim::C, 1) == 352 &&
           stage.output().dim(Dim::C, 1) == 1024;
}

std::vector<HwDescriptor> descriptorsOf(StageRef stage) {
    const auto& params = stage.params<HardwareParams>();
    if (!params.descriptors.empty() || params.ranges == 0)
        return params.descriptors;
    const int channels = stage.output().dim(Dim::C) * stage.output().dim(Dim::N, 1);
    std::vector<HwDescriptor> jobs;
    HwDescriptor job = planWithPorts(stage);
    for (int range = 0; range < params.ranges; ++range, job.firstOutput += job.outputCount) {
        if (job.operation == HwOperation::FullyConnected)
            appendInputRanges(jobs, job, stage.input().dim(Dim::C));
        else
            jobs.push_back(job);
    }
    if (job.operation != HwOperation::FullyConnected)
        jobs.back().outputCount = channels - jobs.back().firstOutput;
    return jobs;
}

} // namespace stagescope::stages

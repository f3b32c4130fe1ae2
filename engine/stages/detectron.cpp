#include "stages/detectron.h"

#include "stages/definition.h"

namespace stagescope::stages {
namespace {

using enum Precision;

void storeAll(const KernelCall& call, const std::vector<Tensor>& results) {
    for (int port = 0; port < std::ssize(results); ++port)
        call.output(port).store(results[port]);
}

void runDetectionOutput(const KernelCall& call) {
    const math::DetectronOutput& options = call.stage.params<ExpDetectionOutputParams>().options;
    expectSize(call.output(), Dim::N, options.maxPerImage);
    storeAll(call, math::detectronOutput(call.input(0).load(), call.input(1).load(), call.input(2).load(), options));
}

void runProposals(const KernelCall& call) {
    const math::DetectronProposals& options = call.stage.params<ExpGenerateProposalsParams>().options;
    expectSize(call.output(), Dim::N, options.postNmsCount);
    storeAll(call, math::detectronProposals(call.input(0).load(), call.input(1).load(), call.input(2).load(),
                                            call.input(3).load(), options));
}

void runPriorGrid(const KernelCall& call) {
    const auto& params = call.stage.params<ExpPriorGridParams>();
    const DataDesc& features = call.input(1).desc;
    const DataDesc& image = call.input(2).desc;
    const math::Extent cells{params.cells.height != 0 ? params.cells.height : features.dim(Dim::H),
                             params.cells.width != 0 ? params.cells.width : features.dim(Dim::W)};
    call.output().store(math::detectronPriorGrid(call.input().load(), cells,
                                                 {image.dim(Dim::H, 0), image.dim(Dim::W, 0)}, params.strideHeight,
                                                 params.strideWidth, call.output().desc.dim(Dim::N)));
}

void runTopRois(const KernelCall& call) {
    const int count = call.stage.params<ExpTopKRoisParams>().count;
    expectSize(call.output(), Dim::N, count);
    call.output().store(math::detectronTopRois(call.input(0).load(), call.input(1).load(), count));
}

void runFeatureExtractor(const KernelCall& call) {
    math::DetectronFeatures options = call.stage.params<RoiFeatureExtractorParams>().options;
    expectSize(call.output(), Dim::W, options.outputSize);
    std::vector<Tensor> levels;
    for (int port = 1; port < std::ssize(call.inputs); ++port)
        levels.push_back(loadImages(call.input(port)));
    options.pyramidScales.resize(levels.size(), 1);
    const Tensor boxes = call.input().load();
    call.output().store(math::detectronFeatures(boxes, levels, options));
    if (call.outputs.size() > 1)
        call.output(1).store(boxes);
}

void proposalsCost(StageRef stage, Work& work) {
    onShaves(stage, work, Unit::Anchor, elementsOf(stage.input(3)));
    work.add(Unit::Detection, 1);
}

template <typename P>
constexpr StageType detectron(std::string_view name, int code, void (*kernel)(const KernelCall&),
                              std::span<const BufferSlot> buffers) {
    StageType type = shaveStage<P>(name, code, kernel);
    type.strides = allCompact;
    type.buffers = buffers;
    return type;
}

} // namespace

void ExpDetectionOutputParams::describe(Fields& fields) {
    options.deltaWeights.resize(4);
    for (int index = 0; index < 4; ++index)
        fields.real("deltaWeights[" + std::to_string(index) + "]", options.deltaWeights[index]);
    fields.real("maxDeltaLogSize", options.maxDeltaLogSize);
    fields.real("nmsThreshold", options.nmsThreshold);
    fields.real("scoreThreshold", options.scoreThreshold);
    describeWord(fields, "maxPerImage", options.maxPerImage);
    describeWord(fields, "classes", options.classes);
    describeWord(fields, "maxPerClass", options.maxPerClass);
    fields.flag("classAgnostic", classAgnostic);
}

void ExpGenerateProposalsParams::describe(Fields& fields) {
    fields.real("minSize", options.minSize);
    fields.real("nmsThreshold", options.nmsThreshold);
    describeWord(fields, "preNmsCount", options.preNmsCount);
    describeWord(fields, "postNmsCount", options.postNmsCount);
}

void ExpPriorGridParams::describe(Fields& fields) {
    fields.flag("flatten", flatten);
    describeWord(fields, "gridWidth", cells.width);
    describeWord(fields, "gridHeight", cells.height);
    fields.real("strideWidth", strideWidth);
    fields.real("strideHeight", strideHeight);
}

void ExpTopKRoisParams::describe(Fields& fields) {
    fields.word("count", count);
}

void RoiFeatureExtractorParams::describe(Fields& fields) {
    describeWord(fields, "width", options.outputSize);
    describeWord(fields, "height", options.outputSize);
    describeWord(fields, "samplingRatio", options.samplingRatio);
    fields.derived("levels", fields.stage().inputCount() - 1);
    fields.derived("withBoxes", fields.stage().outputCount() - 1);
    options.pyramidScales.resize(kMaxLevels, 1);
    for (std::size_t level = 0; level < kMaxLevels; ++level)
        describeWord(fields, "pyramidScales[" + std::to_string(level) + "]", options.pyramidScales[level]);
}

constinit const StageType ExpDetectionOutput = [] {
    StageType type =
        detectron<ExpDetectionOutputParams>("ExpDetectionOutput", 106, runDetectionOutput, kBuffersInTurn<4, 3>);
    type.cost = [](StageRef stage, Work& work) {
        onShaves(stage, work, Unit::Anchor, elementsOf(stage.input(2)));
        work.add(Unit::Detection, 1);
    };
    type.initialCheck = [](StageRef stage) {
        expectPorts(stage, {{FP16}, {FP16}, {FP16}, {FP16}}, {{FP16}, {I32}, {FP16}});
    };
    return type;
}();

constinit const StageType ExpGenerateProposals =
    costing(detectron<ExpGenerateProposalsParams>("ExpGenerateProposals", 124, runProposals, kBuffersInTurn<4, 2, 1>),
            proposalsCost);
constinit const StageType ExpPriorGridGenerator =
    costing(detectron<ExpPriorGridParams>("ExpPriorGridGenerator", 121, runPriorGrid, kBuffersInTurn<3, 1>),
            perOutput<Unit::Simple>);
constinit const StageType ExpTopKROIs = costing(
    detectron<ExpTopKRoisParams>("ExpTopKROIs", 125, runTopRois, kBuffersInTurn<2, 1>), perInput<Unit::Searched>);

constinit const StageType ROIFeatureExtractor = [] {
    StageType type =
        detectron<RoiFeatureExtractorParams>("ROIFeatureExtractor", 108, runFeatureExtractor, kInputsThenOutputs);
    type.cost = perOutput<Unit::Interpolated, 4>;
    type.orders = [](StageRef stage, PortValues<DimsOrder>& orders) {
        for (int port = 1; port < stage.inputCount(); ++port)
            orders.inputs[port] = planar(stage.input(port));
        orders.outputs.at(0) = planar(stage.output());
    };
    return type;
}();

} // namespace stagescope::stages

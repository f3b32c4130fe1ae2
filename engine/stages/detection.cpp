#include "stages/detection.h"

#include "core/attributes.h"
#include "stages/definition.h"

namespace stagescope::stages {
namespace {

void describeList(Fields& fields, std::string_view name, std::vector<float>& values) {
    int count = static_cast<int>(values.size());
    fields.count(name, count);
    values.resize(count);
    for (int index = 0; index < count; ++index)
        fields.real(std::string(name) + "[" + std::to_string(index) + "]", values[index]);
}

void runDetectionOutput(const KernelCall& call) {
    std::vector<Tensor> inputs;
    inputs.reserve(call.inputs.size());
    for (const StridedView& input : call.inputs)
        inputs.push_back(input.load());
    call.output().store(math::detectionOutput(inputs, call.output().desc.dim(Dim::H),
                                              call.stage.params<DetectionOutputParams>().options));
}

void runProposal(const KernelCall& call) {
    const math::Proposal& options = call.stage.params<ProposalParams>().options;
    // The oldest blobs give every tensor three dimensions, and have no output for the scores.
    expectSize(call.output(), call.output().desc.rank() == 3 ? Dim::H : Dim::N,
               options.postNmsTopN * call.input().desc.dim(Dim::N, 1));
    const std::vector<Tensor> results =
        math::proposal(loadImages(call.input(0)), loadImages(call.input(1)), call.input(2).load(), options);
    call.output(0).store(results[0]);
    if (call.outputs.size() > 1 && call.output(1))
        call.output(1).store(results[1]);
}

void runRegionYolo(const KernelCall& call) {
    const auto& params = call.stage.params<RegionYoloParams>();
    const math::RegionYolo options{params.coordinates, params.classes,
                                   params.softmax ? params.regions : params.maskSize, params.softmax};
    call.output().store(math::regionYolo(loadImages(call.input()), options));
}

void runReorgYolo(const KernelCall& call) {
    call.output().store(math::reorgYolo(loadImages(call.input()), call.stage.params<ReorgYoloParams>().stride));
}

constexpr StageType priorBoxStub(std::string_view name) {
    StageType type{{name, -1, StageCategory::Special}};
    type.initialCheck = allFp16;
    type.kernel = [](const KernelCall& call) { call.output().store(priorsOf(call.stage)); };
    return type;
}

constexpr std::array<BufferSlot, 3> kDetectionBuffers{
    {{BufferSlot::Input, 0, true}, {BufferSlot::Output, 0}, {BufferSlot::Scratch, 0}}};
constexpr std::array<BufferSlot, 6> kProposalBuffers{{{BufferSlot::Input, 0},
                                                      {BufferSlot::Output, 0},
                                                      {BufferSlot::Output, 1},
                                                      {BufferSlot::Input, 1},
                                                      {BufferSlot::Input, 2},
                                                      {BufferSlot::Scratch, 0}}};

} // namespace

Tensor priorsOf(StageRef stub) {
    const auto& params = stub.params<PriorBoxParams>();
    return stub.is(StubPriorBox) ? math::priorBox(params.grid, params.sizes)
                                 : math::priorBoxClustered(params.grid, params.widths, params.heights);
}

void PriorBoxParams::describe(Fields& fields) const {
    Attributes shown;
    shown.set("cells", Shape{grid.cells.height, grid.cells.width});
    shown.set("image", Shape{grid.image.height, grid.image.width});
    shown.set("steps", std::vector{grid.stepHeight, grid.stepWidth});
    shown.set("offset", grid.offset);
    shown.set("clip", grid.clip);
    shown.set("variances", grid.variances);
    shown.set("minSizes", sizes.minSizes);
    shown.set("maxSizes", sizes.maxSizes);
    shown.set("aspectRatios", sizes.aspectRatios);
    shown.set("fixedSizes", sizes.fixedSizes);
    shown.set("widths", widths);
    shown.set("heights", heights);
    for (const auto& [name, text] : shown.all())
        if (!text.empty())
            fields.note(name, text);
}

void DetectionOutputParams::describe(Fields& fields) {
    static constexpr std::array<std::string_view, 4> kCodes{"", "CORNER", "CENTER_SIZE", "CORNER_SIZE"};
    describeWord(fields, "classes", options.classes);
    fields.flag("shareLocation", options.shareLocation);
    describeWord(fields, "backgroundLabel", options.backgroundLabel);
    fields.real("nmsThreshold", options.nmsThreshold);
    describeWord(fields, "topK", options.topK);
    int code = static_cast<int>(options.code) + 1;
    fields.choice("codeType", code, kCodes);
    require<InputError>(code > 0 && code < std::ssize(kCodes), "a DetectionOutput has the unknown code type {0}", code);
    options.code = static_cast<math::DetectionOutput::Code>(code - 1);
    describeWord(fields, "keepTopK", options.keepTopK);
    fields.real("confidenceThreshold", options.confidenceThreshold);
    fields.flag("varianceEncodedInTarget", options.varianceEncodedInTarget);
    fields.word("priors", priors);
    fields.flag("clipBeforeNms", options.clipBeforeNms);
    fields.flag("clipAfterNms", options.clipAfterNms);
    fields.flag("decreaseLabelId", options.decreaseLabelId);
    describeWord(fields, "inputWidth", options.inputWidth);
    describeWord(fields, "inputHeight", options.inputHeight);
    fields.flag("normalized", options.normalized);
    fields.word("images", images);
    fields.real("objectnessScore", options.objectnessScore);
    fields.derived("hasRefinement", fields.stage().inputCount() == 5 ? 1 : 0);
}

void ProposalParams::describe(Fields& fields) {
    describeWord(fields, "featureStride", options.featureStride);
    describeWord(fields, "baseSize", options.baseSize);
    describeWord(fields, "minSize", options.minSize);
    describeWord(fields, "preNmsTopN", options.preNmsTopN);
    describeWord(fields, "postNmsTopN", options.postNmsTopN);
    fields.real("nmsThreshold", options.nmsThreshold);
    fields.real("preNmsThreshold", preNmsThreshold);
    fields.real("boxSizeScale", options.boxSizeScale);
    fields.real("boxCoordinateScale", options.boxCoordinateScale);
    // The blob spells out each convention in which TensorFlow differs from Caffe.
    const int tensorFlow = options.tensorFlow ? 1 : 0;
    float coordinatesOffset = options.tensorFlow ? 0 : 1;
    fields.real("coordinatesOffset", coordinatesOffset);
    fields.derived("initialClip", tensorFlow);
    fields.flag("clipBeforeNms", options.clipBeforeNms);
    fields.flag("clipAfterNms", options.clipAfterNms);
    fields.flag("normalize", options.normalize);
    fields.derived("shiftAnchors", tensorFlow);
    fields.derived("roundRatios", 1 - tensorFlow);
    fields.flag("swapXY", options.tensorFlow);
    describeList(fields, "scales", options.scales);
    describeList(fields, "ratios", options.ratios);
}

void RegionYoloParams::describe(Fields& fields) {
    fields.word("classes", classes);
    fields.word("coordinates", coordinates);
    fields.word("regions", regions);
    fields.word("maskSize", maskSize);
    fields.flag("softmax", softmax);
}

void ReorgYoloParams::describe(Fields& fields) {
    fields.word("stride", stride);
}

constinit const StageType StubPriorBox = priorBoxStub("StubPriorBox");
constinit const StageType StubPriorBoxClustered = priorBoxStub("StubPriorBoxClustered");

constinit const StageType DetectionOutput = [] {
    StageType type = shaveStage<DetectionOutputParams>("DetectionOutput", 37, runDetectionOutput);
    type.cost = [](StageRef stage, Work& work) {
        onShaves(stage, work, Unit::Score, elementsOf(stage.input(1)));
        work.add(Unit::Detection, 1);
    };
    type.strides = allCompact;
    type.buffers = kDetectionBuffers;
    return type;
}();

constinit const StageType Proposal = [] {
    StageType type = shaveStage<ProposalParams>("Proposal", 64, runProposal);
    type.cost = [](StageRef stage, Work& work) {
        // An anchor has two scores.
        onShaves(stage, work, Unit::Anchor, elementsOf(stage.input()) / 2);
        work.add(Unit::Detection, 1);
    };
    type.orders = [](StageRef stage, PortValues<DimsOrder>& orders) {
        for (const int port : {0, 1})
            orders.inputs.at(port) = planar(stage.input(port));
    };
    type.strides = allCompact;
    type.buffers = kProposalBuffers;
    return type;
}();

constinit const StageType RegionYolo = [] {
    StageType type = shaveStage<RegionYoloParams>("RegionYolo", 29, runRegionYolo);
    type.cost = perOutput<Unit::Exponential>;
    type.strides = [](StageRef stage, PortValues<StrideRules>& strides) {
        if (stage.params<RegionYoloParams>().softmax)
            strides.inputs.at(0) = StrideRules().with(2, StrideRule::Compact);
    };
    type.batch = splitBatch;
    return type;
}();

constinit const StageType ReorgYolo = [] {
    StageType type = shaveStage<ReorgYoloParams>("ReorgYolo", 30, runReorgYolo);
    type.cost = perOutput<Unit::Permuted>;
    type.orders = outputsFollowInput;
    type.strides = compactIfChannelMinor;
    type.batch = splitBatch;
    type.scaling = Scaling::Passes;
    return type;
}();

} // namespace stagescope::stages

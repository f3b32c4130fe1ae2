#include "stages/roi.h"

#include "stages/definition.h"

namespace stagescope::stages {
namespace {

using enum Precision;

void expectBins(const KernelCall& call, std::int64_t height, std::int64_t width) {
    expectSize(call.output(), Dim::H, height);
    expectSize(call.output(), Dim::W, width);
}

void runRoiPooling(const KernelCall& call) {
    const math::RoiPooling& options = call.stage.params<RoiPoolingParams>().options;
    expectBins(call, options.height, options.width);
    call.output().store(math::roiPooling(loadImages(call.input(0)), call.input(1).load(), options));
}

void runPsRoiPooling(const KernelCall& call) {
    const math::PsRoiPooling& options = call.stage.params<PsRoiPoolingParams>().options;
    expectBins(call, options.groupSize, options.groupSize);
    expectSize(call.output(), Dim::C, options.outputChannels);
    call.output().store(math::psRoiPooling(loadImages(call.input(0)), call.input(1).load(), options));
}

void runRoiAlign(const KernelCall& call) {
    const auto& params = call.stage.params<RoiAlignParams>();
    if (params.step == RoiAlignParams::Step::Repack)
        return call.output().store(call.input().load());
    expectBins(call, params.options.height, params.options.width);
    call.output().store(
        math::roiAlign(loadImages(call.input(0)), call.input(1).load(), call.input(2).load(), params.options));
}

void checkRoiAlign(StageRef stage) {
    if (stage.params<RoiAlignParams>().step == RoiAlignParams::Step::Repack)
        expectPorts(stage, {{FP16}}, {{FP16}});
    else
        expectPorts(stage, {{FP16}, {FP16}, {I32}}, {{FP16}});
}

template <typename P>
constexpr StageType boxPooling(std::string_view name, int code, void (*kernel)(const KernelCall&)) {
    StageType type = shaveStage<P>(name, code, kernel);
    type.orders = firstPortsPlanar;
    type.strides = allCompact;
    type.buffers = kOutputSecond;
    // About four samples for each bin.
    type.cost = perOutput<Unit::Interpolated, 4>;
    return type;
}

} // namespace

void RoiPoolingParams::describe(Fields& fields) {
    describeWord(fields, "width", options.width);
    describeWord(fields, "height", options.height);
    fields.real("spatialScale", options.spatialScale);
    fields.flag("bilinear", options.bilinear);
}

void PsRoiPoolingParams::describe(Fields& fields) {
    describeWord(fields, "groupSize", options.groupSize);
    describeWord(fields, "outputChannels", options.outputChannels);
    fields.real("spatialScale", options.spatialScale);
}

void RoiAlignParams::describe(Fields& fields) {
    static constexpr std::array<std::string_view, 3> kSteps{"Repacking", "ROIAlignCHWc", "ROIAlign"};
    describeWord(fields, "width", options.width);
    describeWord(fields, "height", options.height);
    describeWord(fields, "samplingRatio", options.samplingRatio);
    fields.real("spatialScale", options.spatialScale);
    fields.flag("maximum", options.maximum);
    fields.enumeration("step", step, kSteps);
}

constinit const StageType ROIPooling = boxPooling<RoiPoolingParams>("ROIPooling", 65, runRoiPooling);
constinit const StageType PSROIPooling = boxPooling<PsRoiPoolingParams>("PSROIPooling", 66, runPsRoiPooling);

constinit const StageType ROIAlign = [] {
    StageType type = boxPooling<RoiAlignParams>("ROIAlign", 123, runRoiAlign);
    type.initialCheck = checkRoiAlign;
    type.buffers = kInputsThenOutput;
    return type;
}();

} // namespace stagescope::stages

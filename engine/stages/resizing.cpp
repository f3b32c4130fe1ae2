#include "stages/resizing.h"

#include "graph/rewriter.h"
#include "stages/answers.h"

namespace stagescope::stages {
namespace {

void describeEntry(Fields& fields, const std::string& name, DimValues& values, Dim dim, int fallback) {
    int value = values.get(dim, fallback);
    fields.word(name + toString(dim), value);
    values.set(dim, value);
}

void describePads(Fields& fields, DimValues& before, DimValues& after, const std::vector<Dim>& dims) {
    for (const Dim dim : dims) {
        describeEntry(fields, "before", before, dim, 0);
        describeEntry(fields, "after", after, dim, 0);
    }
}

constexpr StageType resizer(std::string_view name, int code, Params (*blankParams)(), ShaveNeed shaves) {
    StageType type{{name, code}};
    type.initialCheck = allFp16;
    type.orders = outputsFollowInput;
    type.batch = splitBatch;
    type.shaves = shaves;
    type.scaling = Scaling::Passes;
    type.buffers = kInputsThenOutputs;
    type.blankParams = blankParams;
    return type;
}

} // namespace

void PadParams::describe(Fields& fields) {
    static constexpr std::array<std::string_view, 4> kModes{"constant", "edge", "reflect", "symmetric"};
    const DimsOrder order = fields.stage().input().order();
    describePads(fields, before, after, order.dims());
    for (int word = 2 * order.rank(); word < 8; ++word)
        fields.derived("unused", 0);
    fields.real("value", value);
    fields.enumeration("mode", mode, kModes);
}

void UpsamplingParams::describe(Fields& fields) {
    const std::vector dims{Dim::W, Dim::H, Dim::C};
    for (const Dim dim : dims)
        describeEntry(fields, "factor", factors, dim, 1);
    describePads(fields, before, after, dims);
}

void ResampleParams::describe(Fields& fields) {
    fields.flag("antialias", antialias);
    fields.real("factor", factor);
    fields.derived("type", 0);
    fields.enumeration("coordinates", coordinates, kCoordinatesNames);
    fields.enumeration("rounding", rounding, kRoundingNames);
}

void InterpParams::describe(Fields& fields) {
    fields.flag("alignCorners", alignCorners);
    fields.enumeration("mode", mode, kModeNames);
    fields.enumeration("coordinates", coordinates, kCoordinatesNames);
}

constexpr StageType Resample = resizer("Resample", 72, blank<ResampleParams>, ShaveNeed::NeedMax);
constexpr StageType Interp = resizer("Interp", 67, blank<InterpParams>, ShaveNeed::NeedMax);

constexpr StageType Pad = [] {
    StageType type = resizer("Pad", 71, blank<PadParams>, ShaveNeed::CanBeLimited);
    type.scaling = Scaling::PassesWithConstants;
    return type;
}();

constexpr StageType Upsampling = [] {
    StageType type = resizer("Upsampling", 73, blank<UpsamplingParams>, ShaveNeed::TwoOrOne);
    type.orders = allInIrOrder;
    type.strides = [](StageRef, PortValues<StrideRules>& strides) {
        strides.outputs.at(0) = StrideRules().with(1, StrideRule::Aligned);
    };
    return type;
}();

StageRef addPad(Rewriter& edit, std::string name, DataRef input, DataRef output, const PadParams& params) {
    return edit.addStage(Pad, std::move(name), {input}, {output}, params);
}

StageRef addUpsampling(Rewriter& edit, std::string name, DataRef input, DataRef output,
                       const UpsamplingParams& params) {
    return edit.addStage(Upsampling, std::move(name), {input}, {output}, params);
}

} // namespace stagescope::stages

#include "stages/resizing.h"

#include "core/arithmetic.h"
#include "graph/rewriter.h"
#include "network/math/movement.h"
#include "network/math/resize_bands.h"
#include "stages/definition.h"
#include "stages/view_loops.h"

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

template <typename Enum>
Enum checkedMode(auto mode, std::size_t count) {
    require(static_cast<std::size_t>(mode) < count, "it has the unknown mode {0}", static_cast<int>(mode));
    return static_cast<Enum>(mode);
}

void runPad(const KernelCall& call) {
    const auto& params = call.stage.params<PadParams>();
    const DataDesc& desc = call.input().desc;
    Shape before, after;
    for (const Dim dim : desc.axes()) {
        before.push_back(params.before.get(dim, 0));
        after.push_back(params.after.get(dim, 0));
        expectSize(call.output(), dim, before.back() + desc.dim(dim) + after.back());
    }
    const auto mode = checkedMode<math::PadMode>(params.mode, PadParams::kModeNames.size());
    call.output().store(math::pad(call.input().load(), before, after, mode, params.value));
}

void runUpsampling(const KernelCall& call) {
    const auto& params = call.stage.params<UpsamplingParams>();
    StridedView source = call.input();
    StridedView target = call.output();
    target.store(Tensor(target.desc.type, target.desc.shape()));
    for (const Dim dim : {Dim::W, Dim::H, Dim::C}) {
        const std::int64_t factor = params.factors.get(dim, 1);
        const std::int64_t before = params.before.get(dim, 0);
        const std::int64_t size = target.desc.dim(dim);
        require(factor > 0, "its factor along {0} is not positive", toString(dim));
        // Negative padding drops the first elements, and those that fall beyond the output are dropped too.
        const std::int64_t first = before < 0 ? divideUp(-before, factor) : 0;
        const std::int64_t end = std::min<std::int64_t>(source.desc.dim(dim), divideUp(size - before, factor));
        if (first >= end)
            return;
        const int count = static_cast<int>(end - first);
        source = source.region({{dim, static_cast<int>(first)}}, {{dim, count}});
        target = target.region({{dim, static_cast<int>(before + first * factor)}}, {{dim, count}});
        if (count > 1)
            target.strides.set(dim, static_cast<int>(target.strides[dim] * factor));
    }
    target.store(source.load());
}

/// A few rows at a time, so that a large picture is not held twice.
void resizePlanes(const StridedView& input, const StridedView& output, const math::Resize& resize) {
    constexpr int kElementsAtOnce = 1 << 19;
    const int height = output.desc.dim(Dim::H, 0);
    if (output.desc.elementCount() <= 2 * kElementsAtOnce || height == 0 || input.desc.axes() != output.desc.axes() ||
        overlap(extentOf(input), extentOf(output)) || !hasOwnBytes(output))
        return output.store(math::resize(input.load(), output.desc.shape(), resize));
    const math::ResizeInBands bands{input.desc.shape(), output.desc.shape(), resize,
                                    static_cast<std::size_t>(axisOf(output.desc, Dim::H))};
    const auto rowsOf = [](const StridedView& view, math::Range rows) {
        return view.region({{Dim::H, static_cast<int>(rows.start)}}, {{Dim::H, static_cast<int>(rows.count)}});
    };
    const int step = divideUp(kElementsAtOnce, output.desc.elementCount() / height);
    for (int first = 0; first < height; first += step) {
        const math::Range rows{first, std::min(step, height - first)};
        rowsOf(output, rows).store(bands.run(borrow(rowsOf(input, bands.reach(rows))), rows));
    }
}

void runResample(const KernelCall& call) {
    const auto& params = call.stage.params<ResampleParams>();
    const math::Resize resize{
        math::Resize::Mode::Nearest,
        checkedMode<math::Resize::Coordinates>(params.coordinates, kCoordinatesNames.size()),
        checkedMode<math::Resize::Rounding>(params.rounding, ResampleParams::kRoundingNames.size())};
    resizePlanes(call.input(), call.output(), resize);
}

/// Intel tests only aligned and asymmetric coordinates. The firmware is told the others too, and is assumed to obey.
void runInterp(const KernelCall& call) {
    using enum math::Resize::Coordinates;
    const auto& params = call.stage.params<InterpParams>();
    // A legacy Interp is written as linear and half_pixel, though it is asymmetric.
    const bool legacy = params.mode == InterpParams::Mode::Linear && params.coordinates == Coordinates::HalfPixel;
    const auto named = checkedMode<math::Resize::Coordinates>(params.coordinates, kCoordinatesNames.size());
    const math::Resize resize{math::Resize::Mode::Linear, params.alignCorners ? AlignCorners
                                                          : legacy            ? Asymmetric
                                                                              : named};
    resizePlanes(call.input(), call.output(), resize);
}

template <typename P>
constexpr StageType resizer(std::string_view name, int code, void (*kernel)(const KernelCall&), ShaveNeed shaves) {
    StageType type = shaveStage<P>(name, code, kernel);
    type.orders = outputsFollowInput;
    type.batch = splitBatch;
    type.shaves = shaves;
    type.cost = perOutput<Unit::Moved>;
    type.scaling = Scaling::Passes;
    return type;
}

} // namespace

void PadParams::describe(Fields& fields) {
    const DimsOrder order = fields.stage().input().order();
    describePads(fields, before, after, order.dims());
    for (int word = 2 * order.rank(); word < 8; ++word)
        fields.derived("unused", 0);
    fields.real("value", value);
    fields.enumeration("mode", mode, kModeNames);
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

constinit const StageType Resample =
    costing(resizer<ResampleParams>("Resample", 72, runResample, ShaveNeed::NeedMax), perOutput<Unit::Interpolated>);
constinit const StageType Interp =
    costing(resizer<InterpParams>("Interp", 67, runInterp, ShaveNeed::NeedMax), perOutput<Unit::Interpolated>);

constinit const StageType Pad = [] {
    StageType type = resizer<PadParams>("Pad", 71, runPad, ShaveNeed::CanBeLimited);
    type.scaling = Scaling::PassesWithConstants;
    return type;
}();

constinit const StageType Upsampling = [] {
    StageType type = resizer<UpsamplingParams>("Upsampling", 73, runUpsampling, ShaveNeed::TwoOrOne);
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

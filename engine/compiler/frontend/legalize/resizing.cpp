#include "stages/resizing.h"
#include "compiler/frontend/legalize/rules.h"
#include "core/text.h"
#include "network/views/resize.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace stagescope::legalize {
namespace {

using layers::ResizePlan;
using math::Resize;

/// Bounds the memory that trying a resize takes.
constexpr std::int64_t kLongestLine = 1 << 22;

/// What the options make of a line whose values all differ, and differ by unequal steps.
std::vector<float> responseOf(const Resize& options, std::size_t axis, std::int64_t from, std::int64_t to) {
    std::vector<float> line;
    for (std::int64_t index = 0; index < from; ++index)
        line.push_back(static_cast<float>(index % 2 * 16 + index % 7 + index % 5));
    return math::resize(Tensor::fromFloats({from}, line), {to}, options.along(axis)).floats();
}

/// Whether a stage with these options gives what the plan asks for, after its padding.
bool stageAgrees(const Resize& stage, const ResizePlan& plan, const Shape& input) {
    const auto near = [](float left, float right) { return std::abs(left - right) < 0.02F; };
    for (std::size_t axis = 0; axis < input.size(); ++axis) {
        const std::int64_t from = input[axis], to = plan.shape[axis];
        if (!plan.options.changes(axis, from, to))
            continue;
        require(std::max(from, to) <= kLongestLine, "{0} cannot be {1}", "size", std::max(from, to));
        if (axis + 2 < input.size() ||
            !std::ranges::equal(responseOf(stage, axis, from, to), responseOf(plan.options, axis, from, to), near))
            return false;
    }
    return true;
}

/// The stage that takes the layer's own coordinates and rounding, if it has those.
std::optional<Resize> plainStage(const Resize& options) {
    if (options.coordinates > Resize::Coordinates::AlignCorners)
        return std::nullopt;
    return Resize{options.mode == Resize::Mode::Nearest ? Resize::Mode::Nearest : Resize::Mode::Linear,
                  options.coordinates, options.rounding};
}

/// What the stage computes that Intel's compiler makes of the layer; nothing if it makes none.
std::optional<Resize> intelsStage(Value resize, const ResizePlan& plan) {
    using enum Resize::Coordinates;
    const Attributes& attributes = resize.attributes();
    const std::string mode = lowercase(attributes.text("mode", "nearest"));
    const Resize resample{Resize::Mode::Nearest, HalfPixel, Resize::Rounding::PreferCeil};
    if (resize.isLegacy("Interp"))
        return Resize{Resize::Mode::Linear, attributes.flag("align_corners", false) ? AlignCorners : Asymmetric};
    if (resize.isLegacy("Resample"))
        return plan.options.mode == Resize::Mode::Nearest ? std::optional(resample) : std::nullopt;
    const bool early = !resize.layer().isLegacy() && resize.layer().opset < 4;
    if (early && resize.rank() == 4 && (mode == "linear" || plan.options.coordinates == Asymmetric))
        return mode == "linear" ? plainStage(plan.options) : resample;
    if (resize.rank() < 3 || resize.rank() > 4 || (mode != "nearest" && mode != "linear" && mode != "linear_onnx"))
        return std::nullopt;
    std::optional<Resize> stage = plainStage(early ? Resize{plan.options.mode} : plan.options);
    if (stage && mode == "linear" && stage->coordinates == HalfPixel)
        stage->coordinates = Asymmetric;
    return stage;
}

Term resizedByStage(Term x, const Resize& stage, const Shape& shape) {
    const Shape from = math::withRank(x.shape(), 4), to = math::withRank(shape, 4);
    const Shape size = math::subShape(to, to.size() - 2), plane = math::subShape(from, from.size() - 2);
    const Term image = x.rank() == 4 ? x : x.reshaped({1, x.count() / elementCount(plane), plane[0], plane[1]});
    const Tensor scales = Tensor::fromFloats({2}, {static_cast<float>(size[0]) / static_cast<float>(plane[0]),
                                                   static_cast<float>(size[1]) / static_cast<float>(plane[1])});
    const Attributes attributes{
        {"mode", stage.mode == Resize::Mode::Nearest ? "nearest" : "linear_onnx"},
        {"shape_calculation_mode", "sizes"},
        attribute("coordinate_transformation_mode", stages::kCoordinatesNames.at(static_cast<int>(stage.coordinates))),
        attribute("nearest_mode", stages::ResampleParams::kRoundingNames.at(static_cast<int>(stage.rounding)))};
    return image.then("Interpolate", {x.list(size), x.builder().constant(scales), x.list({2, 3})}, attributes, 4);
}

/// The reference shows which slices it picks, or how it blends them.
Term resizedAlong(Term x, std::int64_t axis, Resize options, std::int64_t to) {
    const std::int64_t from = x.size(axis);
    const float outsideValue = std::exchange(options.outsideValue, 0);
    const Tensor places = Tensor::fromIntegers({from}, math::axisRange(0, from));
    if (options.mode == Resize::Mode::Nearest) {
        x = picked(x, axis, math::resize(places, {to}, options).integers());
    } else {
        const Tensor rows = math::resize(impulses(from).reshaped({from, from}), {to, from}, options);
        x = mixed(x.asReal(), axis, math::transpose(rows, {1, 0}));
    }
    options.outsideValue = 1;
    const Tensor outside = math::resize(Tensor(Precision::FP32, {from}), {to}, options);
    if (std::ranges::none_of(outside.floats(), std::identity()))
        return x;
    Shape line(x.rank(), 1);
    line[axis] = to;
    return selected(x.builder().constant(outside.converted(Precision::Bool).reshaped(line)), x.number(outsideValue), x);
}

void legalizeResize(Editor& edit, Value resize) {
    const layers::Call call = callOf(resize);
    if (resize.layer().type == "Interpolate" && !layers::onlyDataVaries(call))
        return;
    const ResizePlan plan = layers::resizePlanOf(call);
    const Shape input = math::paddedShape(call.shape(), plan.before, plan.after);
    const bool pads = std::ranges::any_of(math::chained({plan.before, plan.after}), std::identity());
    const bool floats = isFloating(resize.precision());
    const std::optional<Resize> intels = floats ? intelsStage(resize, plan) : std::nullopt;
    if ((intels && !pads && stageAgrees(*intels, plan, input)) ||
        strikes(edit, intels ? Fault::ChangedResize : Fault::MissingLayer, resize))
        return;

    const std::optional<Resize> stage = plainStage(plan.options);
    const bool hasStage = floats && stage && stageAgrees(*stage, plan, input);
    Spelling spelling(edit, resize,
                      hasStage ? msg("{0} takes the form in which its stage keeps its coordinates", resize.name())
                               : msg("no stage resizes as {0} does, so it works on one axis at a time", resize.name()));
    Term x = spelling.input().padded(plan.before, plan.after, spelling.input().number(0));
    if (hasStage)
        return spelling.replaceBy(resizedByStage(x, *stage, plan.shape));
    for (std::int64_t axis = 0; axis < resize.rank(); ++axis)
        if (plan.options.changes(axis, input[axis], plan.shape[axis]))
            x = resizedAlong(x, axis, plan.options.along(axis), plan.shape[axis]);
    spelling.replaceBy(x);
}

} // namespace

Rules resizeRules() {
    return {
        {"Interp", legalizeResize},
        {"Interpolate", legalizeResize},
        {"Resample", legalizeResize},
    };
}

} // namespace stagescope::legalize

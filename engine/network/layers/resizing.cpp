#include "core/text.h"
#include "network/layers/definition.h"
#include "network/math/movement.h"
#include "network/math/resize.h"

#include <cmath>

namespace stagescope::layers {
namespace {

using math::Resize;

/// Padding, then resizing to `shape`.
struct Plan {
    Shape shape;
    Resize options;
    Shape before, after;
};

std::int64_t scaledSize(std::int64_t size, float scale) {
    // A scale is often the rounded quotient of two sizes, and must not fall just short.
    const double scaled = std::floor(static_cast<double>(size) * (double{scale} + 1e-6));
    require(scaled >= 0 && scaled < static_cast<double>(kMaxTensorBytes), "{0} cannot be {1}", "scale", scale);
    return static_cast<std::int64_t>(scaled);
}

Plan paddedPlan(const Call& call, Shape before, Shape after) {
    before.resize(call.shape().size());
    after.resize(call.shape().size());
    return {math::paddedShape(call.shape(), before, after), {}, before, after};
}

Plan interpolatePadding(const Call& call) {
    return paddedPlan(call, call.attributes.integers("pads_begin"), call.attributes.integers("pads_end"));
}

void setSizes(Plan& plan, const math::Axes& axes, const Tensor& sizes) {
    math::expectCount(sizes, std::ssize(axes), "sizes");
    const Shape values = sizes.integers();
    for (std::size_t entry = 0; entry < axes.size(); ++entry)
        plan.shape[math::axisIndex(axes[entry], plan.shape.size())] = values[entry];
}

void setScales(Plan& plan, const math::Axes& axes, const Tensor& scales) {
    math::expectCount(scales, std::ssize(axes), "scales");
    const std::vector<float> values = scales.floats();
    plan.options.scales.assign(plan.shape.size(), 1);
    for (std::size_t entry = 0; entry < axes.size(); ++entry) {
        const std::size_t axis = math::axisIndex(axes[entry], plan.shape.size());
        plan.options.scales[axis] = values[entry];
        plan.shape[axis] = scaledSize(plan.shape[axis], values[entry]);
    }
}

Resize::Coordinates cornerRule(const Call& call) {
    return call.attributes.flag("align_corners", true) ? Resize::Coordinates::AlignCorners
                                                       : Resize::Coordinates::Asymmetric;
}

Resize::Mode modeOf(const Call& call) {
    using enum Resize::Mode;
    constexpr Resize::Mode kModes[] = {Nearest, Linear, Triangle, Cubic, Triangle, SmoothCubic};
    return kModes[call.choice("mode",
                              {"nearest", "linear_onnx", "linear", "cubic", "bilinear_pillow", "bicubic_pillow"})];
}

Plan firstInterpolate(const Call& call) {
    Plan plan = interpolatePadding(call);
    const Resize::Mode mode = modeOf(call);
    plan.options = {mode == Resize::Mode::Triangle ? Resize::Mode::Linear : mode, cornerRule(call),
                    Resize::Rounding::Simple};
    setSizes(plan, call.attributes.integers("axes"), call.input(1));
    return plan;
}

/// Opset 4 takes sizes and scales; opset 11 takes only those that count.
Plan interpolate(const Call& call) {
    if (!call.attributes.has("shape_calculation_mode") && !call.has(2))
        return firstInterpolate(call);
    Plan plan = interpolatePadding(call);
    plan.options = {modeOf(call),
                    static_cast<Resize::Coordinates>(
                        call.choice("coordinate_transformation_mode", {"half_pixel", "pytorch_half_pixel", "asymmetric",
                                                                       "tf_half_pixel_for_nn", "align_corners"})),
                    static_cast<Resize::Rounding>(call.choice(
                        "nearest_mode", {"round_prefer_floor", "round_prefer_ceil", "floor", "ceil", "simple"})),
                    call.attributes.flag("antialias", false), call.attributes.real("cube_coeff", -0.75F)};
    if (lowercase(call.attributes.text("mode", "")).ends_with("pillow")) {
        plan.options.coordinates = Resize::Coordinates::HalfPixel;
        plan.options.antialias = true;
    }
    const int scalesInput = call.layer.opset >= 11 ? 1 : 2;
    const math::Axes axes =
        call.has(scalesInput + 1) ? call.integers(scalesInput + 1) : math::axisRange(0, std::ssize(plan.shape));
    if (call.choice("shape_calculation_mode", {"sizes", "scales"}) == 0)
        setSizes(plan, axes, call.input(1));
    else
        setScales(plan, axes, call.input(scalesInput));
    return plan;
}

/// The declared size if there is one; otherwise that of a second input, or what the attributes say.
void setLegacySize(Plan& plan, const Call& call) {
    const Attributes& attributes = call.attributes;
    const Shape images = math::subShape(plan.shape, 0, 2);
    if (call.isDeclared() || (call.has(1) && call.shape(1).size() == plan.shape.size())) {
        plan.shape = math::chained({images, math::subShape(call.isDeclared() ? call.declared() : call.shape(1), 2)});
    } else if (attributes.integer("height", 0) > 0 && attributes.integer("width", 0) > 0) {
        plan.shape = math::chained({images, {attributes.integer("height"), attributes.integer("width")}});
    } else {
        const auto factor = [&](const char* key) { return attributes.real(key, 0) > 0 ? attributes.real(key) : 1; };
        for (std::size_t axis = 2; axis < plan.shape.size(); ++axis)
            plan.shape[axis] =
                scaledSize(plan.shape[axis], factor("factor") * factor("zoom_factor") / factor("shrink_factor"));
    }
    math::expectRank(plan.shape, call.shape().size());
}

Plan interp(const Call& call) {
    const std::int64_t before = call.attributes.integer("pad_beg", 0);
    const std::int64_t after = call.attributes.integer("pad_end", 0);
    Plan plan = paddedPlan(call, {0, 0, before, before}, {0, 0, after, after});
    plan.options = {Resize::Mode::Linear, cornerRule(call)};
    setLegacySize(plan, call);
    return plan;
}

Plan resample(const Call& call) {
    constexpr Resize::Mode kModes[] = {Resize::Mode::Nearest, Resize::Mode::Triangle, Resize::Mode::Cubic};
    Plan plan = paddedPlan(call, {}, {});
    plan.options = {kModes[call.choice("type", {"caffe.ResampleParameter.NEAREST", "caffe.ResampleParameter.LINEAR",
                                                "caffe.ResampleParameter.CUBIC"})],
                    Resize::Coordinates::HalfPixel, Resize::Rounding::PreferCeil,
                    call.attributes.flag("antialias", false)};
    setLegacySize(plan, call);
    return plan;
}

template <Plan (*planOf)(const Call&)>
Definition resizeType(std::string_view type, Dialect dialect) {
    return {type, dialect, [](const Call& call) { return Outputs(planOf(call).shape); },
            [](const Call& call) {
                const Plan plan = planOf(call);
                return Values(math::resize(math::pad(call.input(), plan.before, plan.after), plan.shape, plan.options));
            }};
}

} // namespace

Family resizeLayers() {
    return {
        resizeType<interp>("Interp", Dialect::Legacy),
        resizeType<interpolate>("Interpolate", Dialect::Both),
        resizeType<resample>("Resample", Dialect::Legacy),
    };
}

} // namespace stagescope::layers

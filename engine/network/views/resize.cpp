#include "network/views/resize.h"

#include "core/text.h"
#include "network/math/movement.h"

#include <cmath>

namespace stagescope::layers {
namespace {

using math::Resize;

std::int64_t scaledSize(std::int64_t size, float scale) {
    // A scale is often the rounded quotient of two sizes, and must not fall just short.
    const double scaled = std::floor(static_cast<double>(size) * (double{scale} + 1e-6));
    require(scaled >= 0 && scaled < static_cast<double>(kMaxTensorBytes), "{0} cannot be {1}", "scale", scale);
    return static_cast<std::int64_t>(scaled);
}

ResizePlan paddedPlan(const Call& call, Shape before, Shape after) {
    before.resize(call.shape().size());
    after.resize(call.shape().size());
    return {math::paddedShape(call.shape(), before, after), {}, before, after};
}

ResizePlan interpolatePadding(const Call& call) {
    return paddedPlan(call, call.attributes.integers("pads_begin"), call.attributes.integers("pads_end"));
}

void setSizes(ResizePlan& plan, const math::Axes& axes, const Tensor& sizes) {
    math::expectCount(sizes, std::ssize(axes), "sizes");
    const Shape values = sizes.integers();
    for (std::size_t entry = 0; entry < axes.size(); ++entry)
        plan.shape[math::axisIndex(axes[entry], plan.shape.size())] = values[entry];
}

/// OpenVINO leaves an axis alone whose size its scale does not change, and ONNX does not.
void setScales(ResizePlan& plan, const math::Axes& axes, const Tensor& scales, bool alwaysApplies) {
    math::expectCount(scales, std::ssize(axes), "scales");
    const std::vector<float> values = scales.floats();
    plan.options.scales.assign(plan.shape.size(), 1);
    for (std::size_t entry = 0; entry < axes.size(); ++entry) {
        const std::size_t axis = math::axisIndex(axes[entry], plan.shape.size());
        const std::int64_t size = scaledSize(plan.shape[axis], values[entry]);
        plan.options.scales[axis] = size != plan.shape[axis] || alwaysApplies ? values[entry] : 1;
        plan.shape[axis] = size;
    }
}

Resize::Coordinates cornerRule(const Call& call) {
    return call.attributes.flag("align_corners", true) ? Resize::Coordinates::AlignCorners
                                                       : Resize::Coordinates::Asymmetric;
}

Resize::Mode modeOf(const Call& call) {
    using enum Resize::Mode;
    constexpr Resize::Mode kModes[] = {Nearest, Linear, Triangle, Cubic, Triangle, SmoothCubic, Area};
    return kModes[call.choice(
        "mode", {"nearest", "linear_onnx", "linear", "cubic", "bilinear_pillow", "bicubic_pillow", "area"})];
}

ResizePlan firstInterpolate(const Call& call) {
    ResizePlan plan = interpolatePadding(call);
    const Resize::Mode mode = modeOf(call);
    plan.options = {mode == Resize::Mode::Triangle ? Resize::Mode::Linear : mode, cornerRule(call),
                    Resize::Rounding::Simple};
    setSizes(plan, call.attributes.integers("axes"), call.input(1));
    return plan;
}

/// What only ONNX's Resize can ask for. The bounds of the crop are fractions, one for every axis.
void readOnnxOptions(Resize& options, const Attributes& attributes) {
    options.widensFilter = attributes.flag("widen_filter", false);
    options.excludesOutside = attributes.flag("exclude_outside", false);
    options.cropBegin = attributes.reals("crop_begin");
    options.cropEnd = attributes.reals("crop_end");
    options.outsideValue = attributes.real("extrapolation_value", 0);
}

/// Opset 4 takes sizes and scales; opset 11 takes only those that count.
ResizePlan interpolate(const Call& call) {
    if (!call.attributes.has("shape_calculation_mode") && !call.has(2))
        return firstInterpolate(call);
    ResizePlan plan = interpolatePadding(call);
    plan.options = {
        modeOf(call),
        static_cast<Resize::Coordinates>(call.choice(
            "coordinate_transformation_mode", {"half_pixel", "pytorch_half_pixel", "asymmetric", "tf_half_pixel_for_nn",
                                               "align_corners", "half_pixel_symmetric", "tf_crop_and_resize"})),
        static_cast<Resize::Rounding>(
            call.choice("nearest_mode", {"round_prefer_floor", "round_prefer_ceil", "floor", "ceil", "simple"})),
        call.attributes.flag("antialias", false), call.attributes.real("cube_coeff", -0.75F)};
    if (lowercase(call.attributes.text("mode", "")).ends_with("pillow")) {
        plan.options.coordinates = Resize::Coordinates::HalfPixel;
        plan.options.antialias = true;
    }
    const int scalesInput = call.layer.opset >= 11 ? 1 : 2;
    const math::Axes axes =
        call.has(scalesInput + 1) ? call.integers(scalesInput + 1) : math::axisRange(0, std::ssize(plan.shape));
    readOnnxOptions(plan.options, call.attributes);
    enum { Sizes, Scales, Both };
    const int given = call.choice("shape_calculation_mode", {"sizes", "scales", "sizes_and_scales"});
    if (given != Sizes)
        setScales(plan, axes, call.input(scalesInput), given == Both);
    if (given != Scales)
        setSizes(plan, axes, call.input(1));
    return plan;
}

/// The declared size if there is one; otherwise that of a second input, or what the attributes say.
void setLegacySize(ResizePlan& plan, const Call& call) {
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

ResizePlan interp(const Call& call) {
    const std::int64_t before = call.attributes.integer("pad_beg", 0);
    const std::int64_t after = call.attributes.integer("pad_end", 0);
    ResizePlan plan = paddedPlan(call, {0, 0, before, before}, {0, 0, after, after});
    plan.options = {Resize::Mode::Linear, cornerRule(call)};
    setLegacySize(plan, call);
    return plan;
}

ResizePlan resample(const Call& call) {
    constexpr Resize::Mode kModes[] = {Resize::Mode::Nearest, Resize::Mode::Triangle, Resize::Mode::Cubic};
    ResizePlan plan = paddedPlan(call, {}, {});
    plan.options = {kModes[call.choice("type", {"caffe.ResampleParameter.NEAREST", "caffe.ResampleParameter.LINEAR",
                                                "caffe.ResampleParameter.CUBIC"})],
                    Resize::Coordinates::HalfPixel, Resize::Rounding::PreferCeil,
                    call.attributes.flag("antialias", false)};
    setLegacySize(plan, call);
    return plan;
}

} // namespace

ResizePlan resizePlanOf(const Call& call) {
    return call.layer.type == "Interp"     ? interp(call)
           : call.layer.type == "Resample" ? resample(call)
                                           : interpolate(call);
}

} // namespace stagescope::layers

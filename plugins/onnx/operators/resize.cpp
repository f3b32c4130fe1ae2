#include "onnx/operator.h"

#include <algorithm>
#include <cmath>

// The stick resizes the height and width of an image in the usual ways. All else is done one axis at a time: by picking
// slices, or by a product with a matrix of weights.
namespace stagescope::onnx {
namespace {

enum Mode { Nearest, Linear, Cubic };
enum Coordinates { HalfPixel, PytorchHalfPixel, Asymmetric, AlignCorners, TfHalfPixel, Symmetric, Crop };
enum Rounding { PreferFloor, PreferCeil, Floor, Ceil };

struct Method {
    explicit Method(const Call& call)
        : early(call.opset < 11), mode(call.choice("mode", {"nearest", "linear", "cubic"})),
          coordinates(early ? Asymmetric
                            : call.choice("coordinate_transformation_mode",
                                          {"half_pixel", "pytorch_half_pixel", "asymmetric", "align_corners",
                                           "tf_half_pixel_for_nn", "half_pixel_symmetric", "tf_crop_and_resize"})),
          rounding(call.choice("nearest_mode", {"round_prefer_floor", "round_prefer_ceil", "floor", "ceil"})),
          antialias(call.flag("antialias")), excludeOutside(call.flag("exclude_outside")),
          cubicCoefficient(call.real("cubic_coeff_a", -0.75F)), outside(call.real("extrapolation_value", 0)) {}

    /// The weight of a value at that distance.
    double weight(double distance) const {
        const double d = std::abs(distance), a = cubicCoefficient;
        if (mode == Linear)
            return std::max(1 - d, 0.0);
        return d <= 1 ? ((a + 2) * d - (a + 3)) * d * d + 1 : d < 2 ? a * (((d - 5) * d + 8) * d - 4) : 0;
    }

    bool early;
    int mode, coordinates, rounding;
    bool antialias, excludeOutside;
    float cubicCoefficient, outside;
};

struct Axis {
    std::int64_t index = 0, from = 0, to = 0;
    float scale = 1;
    /// The part of the axis that tf_crop_and_resize takes, as fractions.
    float start = 0, end = 1;

    bool changes() const { return from != to || scale != 1 || start != 0 || end != 1; }
    bool fillsSize() const { return std::abs(static_cast<float>(from) * scale - static_cast<float>(to)) < 1e-3F; }
    /// The stick knows no scale but the ratio of the sizes.
    bool scalesByRatio() const { return scale == static_cast<float>(to) / static_cast<float>(from); }

    /// Where an index of the result lies in the input. It is in FP32 so that ties fall as they do in ONNX Runtime.
    float source(std::int64_t place, int coordinates) const {
        const auto x = static_cast<float>(place), length = static_cast<float>(from), result = static_cast<float>(to);
        const float centred = (x + 0.5F) / scale - 0.5F;
        switch (coordinates) {
        case PytorchHalfPixel:
            return to > 1 ? centred : 0;
        case Asymmetric:
            return x / scale;
        case AlignCorners:
            return to > 1 ? x * (length - 1) / (result - 1) : 0;
        case TfHalfPixel:
            return (x + 0.5F) / scale;
        case Symmetric:
            return length / 2 * (1 - result / (scale * length)) + centred;
        case Crop:
            return (to > 1 ? start + x * (end - start) / (result - 1) : (start + end) / 2) * (length - 1);
        default:
            return centred;
        }
    }

    std::int64_t inside(double x) const {
        return x > 0 ? static_cast<std::int64_t>(std::min(x, static_cast<double>(from - 1))) : 0;
    }
};

std::int64_t wholeSize(double size) {
    require(size >= 1 && size < static_cast<double>(kMaxTensorBytes), "{0} cannot be {1}", "size", size);
    return static_cast<std::int64_t>(size);
}

void setScales(std::vector<Axis>& axes, const std::vector<float>& scales) {
    require(scales.size() == axes.size(), "it gives {0} bounds for {1} axes", scales.size(), axes.size());
    for (std::size_t entry = 0; entry < axes.size(); ++entry) {
        axes[entry].scale = scales[entry];
        axes[entry].to = wholeSize(static_cast<float>(axes[entry].from) * scales[entry]);
    }
}

void setSizes(const Call& call, std::vector<Axis>& axes) {
    const Shape sizes = call.constant(3).integers();
    require(sizes.size() == axes.size(), "it gives {0} bounds for {1} axes", sizes.size(), axes.size());
    for (std::size_t entry = 0; entry < axes.size(); ++entry) {
        axes[entry].to = wholeSize(static_cast<double>(sizes[entry]));
        axes[entry].scale = static_cast<float>(sizes[entry]) / static_cast<float>(axes[entry].from);
    }
    const int policy = call.choice("keep_aspect_ratio_policy", {"stretch", "not_larger", "not_smaller"});
    if (policy == 0)
        return;
    const auto [least, most] = std::ranges::minmax(axes, {}, &Axis::scale);
    for (Axis& axis : axes) {
        axis.scale = (policy == 1 ? least : most).scale;
        axis.to = wholeSize(std::round(static_cast<float>(axis.from) * axis.scale));
    }
}

/// Those that change.
std::vector<Axis> axesOf(const Call& call, const Method& method) {
    const Value x = call.input();
    require(x.count() > 0, "its input is empty");
    std::vector<Axis> axes;
    for (const std::int64_t axis : call.has("axes") ? call.integers("axes") : math::axisRange(0, x.rank()))
        axes.push_back({x.axis(axis), x.size(axis)});
    if (call.has(3) && call.input(3).count() > 0)
        setSizes(call, axes);
    else
        setScales(axes, call.has("scales") ? call.get("scales").reals : call.constant(method.early ? 1 : 2).floats());
    for (const Axis& axis : axes)
        require<Unsupported>(method.coordinates != AlignCorners || method.mode == Nearest || axis.fillsSize(),
                             "its scale gives a fractional size, for which ONNX's tests and ONNX Runtime align the "
                             "corners differently; give it sizes instead");
    if (method.coordinates == Crop) {
        const std::vector<float> region = call.constant(1).floats();
        require(region.size() == 2 * axes.size(), "it gives {0} bounds for {1} axes", region.size(), axes.size());
        for (std::size_t entry = 0; entry < axes.size(); ++entry) {
            axes[entry].start = region[entry];
            axes[entry].end = region[entry + axes.size()];
        }
    }
    std::erase_if(axes, [](const Axis& axis) { return !axis.changes(); });
    return axes;
}

int roundingOf(const Method& method, const Axis& axis) {
    return !method.early ? method.rounding : axis.scale < 1 ? Ceil : Floor;
}

Value picked(Value x, const Method& method, const Axis& axis) {
    const auto nearest = [&](std::int64_t place) {
        const float source = axis.source(place, method.coordinates);
        const std::array choices{std::ceil(source - 0.5F), std::floor(source + 0.5F), std::floor(source),
                                 std::ceil(source)};
        return axis.inside(choices.at(roundingOf(method, axis)));
    };
    return x.gathered(axis.index, x.indices({axis.to}, nearest));
}

/// What each value of the input gives to one of the result.
std::vector<double> weightsFor(const Method& method, const Axis& axis, std::int64_t place) {
    const double stretch = method.antialias ? std::clamp<double>(1 / axis.scale, 1, static_cast<double>(axis.from)) : 1;
    const double source = axis.source(place, method.coordinates);
    const auto reach = static_cast<std::int64_t>(2 * stretch) + 1, centre = axis.inside(source);
    std::vector<double> weights(axis.from);
    double total = 0;
    for (std::int64_t tap = centre - reach; tap <= centre + reach; ++tap) {
        const std::int64_t used = std::clamp<std::int64_t>(tap, 0, axis.from - 1);
        if (used != tap && method.excludeOutside)
            continue;
        const double weight = method.weight((static_cast<double>(tap) - source) / stretch);
        weights[used] += weight;
        total += weight;
    }
    for (double& weight : weights)
        weight = total != 0 ? weight / total : 0;
    return weights;
}

Value blended(Value x, const Method& method, const Axis& axis) {
    std::vector<double> row;
    const Value matrix = x.table({axis.to, axis.from}, [&](std::int64_t index) {
        if (index % axis.from == 0)
            row = weightsFor(method, axis, index / axis.from);
        return row[index % axis.from];
    });
    return x.mixed(axis.index, matrix.swapped(0, 1));
}

Value filledOutside(Value x, const Method& method, const Axis& axis) {
    Shape shape(x.rank(), 1);
    shape[axis.index] = axis.to;
    const Value inside = x.indices(shape, [&](std::int64_t place) {
        const float source = axis.source(place, Crop);
        return source >= 0 && source <= static_cast<float>(axis.from - 1);
    });
    return selected(inside.converted(Precision::Bool), x, x.number(method.outside));
}

bool suitsStage(Value x, const Method& method, const std::vector<Axis>& axes) {
    const auto isPlain = [&](const Axis& axis) {
        return axis.index >= 2 && axis.scalesByRatio() && (axis.scale >= 1 || !(method.antialias || method.early));
    };
    return x.rank() == 4 && x.isFloating() && method.mode != Cubic && method.coordinates <= AlignCorners &&
           std::ranges::all_of(axes, isPlain);
}

Value interpolated(const Call& call, const Method& method, const std::vector<Axis>& axes) {
    const Value x = call.input();
    Shape sizes = math::subShape(x.shape(), 2);
    for (const Axis& axis : axes)
        sizes[axis.index - 2] = axis.to;
    const Attributes attributes{
        {"mode", method.mode == Nearest ? "nearest" : "linear_onnx"},
        {"shape_calculation_mode", "sizes"},
        {"coordinate_transformation_mode",
         call.text("coordinate_transformation_mode", method.early ? "asymmetric" : "half_pixel")},
        {"nearest_mode", call.text("nearest_mode", method.early ? "floor" : "round_prefer_floor")}};
    return x.then("Interpolate", {x.list(sizes), x.list({2, 3})}, attributes, 11);
}

Results resize(const Call& call) {
    const Method method(call);
    const std::vector<Axis> axes = axesOf(call, method);
    Value x = call.input();
    if (!axes.empty() && suitsStage(x, method, axes))
        return interpolated(call, method, axes);
    require<Unsupported>(method.mode == Nearest || x.isFloating(), "the stick cannot blend integers");
    for (const Axis& axis : axes)
        x = method.mode == Nearest ? picked(x, method, axis) : blended(x, method, axis);
    for (const Axis& axis : axes)
        if (method.coordinates == Crop)
            x = filledOutside(x, method, axis);
    return x;
}

/// Each point's coordinates, from x on and with a 1 at the end, times each matrix.
Results affineGrid(const Call& call) {
    const Value matrices = call.input();
    const Shape size = math::subShape(call.constant(1).integers(), 2);
    const std::int64_t axes = std::ssize(size), count = elementCount(size);
    const Shape strides = math::denseStrides(size);
    const Value points = matrices.table({axes + 1, count}, [&](std::int64_t index) {
        const std::int64_t axis = axes - 1 - index / count;
        if (axis < 0)
            return 1.0;
        const auto place = static_cast<double>(index % count / strides[axis] % size[axis]);
        const auto length = static_cast<double>(size[axis]);
        return (call.flag("align_corners") ? 2 * place / std::max(length - 1, 1.0) : (2 * place + 1) / length) - 1;
    });
    return matrixProduct(matrices, points).swapped(1, 2).reshaped(math::chained({{matrices.size(0)}, size, {axes}}));
}

} // namespace

Family resizeOperators() {
    return {{"AffineGrid", affineGrid}, {"Resize", resize}, {"Upsample", resize, 7}};
}

} // namespace stagescope::onnx

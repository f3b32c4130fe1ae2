#include "onnx/operator.h"

#include <algorithm>
#include <cmath>

namespace stagescope::onnx {
namespace {

struct Axis {
    bool changes() const { return from != to || scale != 1 || start != 0 || end != 1; }
    bool fillsSize() const { return std::abs(static_cast<float>(from) * scale - static_cast<float>(to)) < 1e-3F; }
    bool scalesByRatio() const { return scale == static_cast<float>(to) / static_cast<float>(from); }

    std::int64_t index = 0, from = 0, to = 0;
    float scale = 1;
    /// The part of the axis that tf_crop_and_resize takes, as fractions.
    float start = 0, end = 1;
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
std::vector<Axis> axesOf(const Call& call, bool crops) {
    const Value x = call.input();
    require(x.count() > 0, "its input is empty");
    std::vector<Axis> axes;
    for (const std::int64_t axis : call.has("axes") ? call.integers("axes") : math::axisRange(0, x.rank()))
        axes.push_back({x.axis(axis), x.size(axis)});
    if (call.has(3) && call.input(3).count() > 0)
        setSizes(call, axes);
    else
        setScales(axes,
                  call.has("scales") ? call.get("scales").reals : call.constant(call.opset < 11 ? 1 : 2).floats());
    if (crops) {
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

void setCrop(const Call& call, const std::vector<Axis>& axes, Attributes& attributes) {
    std::vector<float> begin(call.input().rank(), 0), end(call.input().rank(), 1);
    for (const Axis& axis : axes) {
        begin[axis.index] = axis.start;
        end[axis.index] = axis.end;
    }
    attributes.set("crop_begin", begin);
    attributes.set("crop_end", end);
    attributes.set("extrapolation_value", call.real("extrapolation_value", 0));
}

Results resize(const Call& call) {
    const Value x = call.input();
    const bool early = call.opset < 11;
    const std::string mode =
        std::array{"nearest", "linear_onnx", "cubic"}.at(call.choice("mode", {"nearest", "linear", "cubic"}));
    const std::string coordinates = call.text("coordinate_transformation_mode", early ? "asymmetric" : "half_pixel");
    const std::vector<Axis> axes = axesOf(call, coordinates == "tf_crop_and_resize");
    if (axes.empty())
        return x;
    require<Unsupported>(mode == "nearest" || x.isFloating(), "the stick cannot blend integers");
    require<Unsupported>(coordinates != "align_corners" || mode == "nearest" ||
                             std::ranges::all_of(axes, &Axis::fillsSize),
                         "its scale gives a fractional size, for which ONNX's tests and ONNX Runtime align the "
                         "corners differently; give it sizes instead");
    Shape indices, sizes;
    std::vector<float> scales;
    for (const Axis& axis : axes) {
        indices.push_back(axis.index);
        sizes.push_back(axis.to);
        scales.push_back(axis.scale);
    }
    const bool shrinks = std::ranges::min(scales) < 1;
    Attributes attributes{
        {"mode", mode},
        {"shape_calculation_mode", std::ranges::all_of(axes, &Axis::scalesByRatio) ? "sizes" : "sizes_and_scales"},
        {"coordinate_transformation_mode", coordinates},
        {"nearest_mode", call.text("nearest_mode", !early    ? "round_prefer_floor"
                                                   : shrinks ? "simple"
                                                             : "floor")},
        attribute("cube_coeff", call.real("cubic_coeff_a", -0.75F))};
    if (call.flag("antialias"))
        attributes.set("widen_filter", true);
    if (call.flag("exclude_outside"))
        attributes.set("exclude_outside", true);
    if (coordinates == "tf_crop_and_resize")
        setCrop(call, axes, attributes);
    const Value factors = call.builder.constant(Tensor::fromFloats({std::ssize(scales)}, scales));
    return x.then("Interpolate", {x.list(sizes), factors, x.list(indices)}, attributes, 4);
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
    return matrices.times(points).swapped(1, 2).reshaped(math::chained({{matrices.size(0)}, size, {axes}}));
}

/// Opset 20 dropped the "bi" from the names of the modes.
Results gridSample(const Call& call) {
    constexpr std::array kModes{"bilinear", "bicubic", "nearest"};
    const int mode = call.choice("mode", {"bilinear", "bicubic", "nearest", "linear", "cubic"});
    return call.input().then("GridSample", {call.input(1)},
                             {{"mode", kModes.at(mode % kModes.size())},
                              {"padding_mode", call.text("padding_mode", "zeros")},
                              attribute("align_corners", call.flag("align_corners"))},
                             9);
}

} // namespace

Family resizeOperators() {
    return {{"AffineGrid", affineGrid, "align_corners"},
            {"GridSample", gridSample, "align_corners mode padding_mode"},
            {"Resize", resize,
             "antialias axes coordinate_transformation_mode cubic_coeff_a exclude_outside extrapolation_value "
             "keep_aspect_ratio_policy mode nearest_mode"},
            {"Upsample", resize, "mode scales", 7}};
}

} // namespace stagescope::onnx

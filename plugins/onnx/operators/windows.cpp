#include "core/arithmetic.h"
#include "network/math/window.h"
#include "onnx/operator.h"

#include <algorithm>

namespace stagescope::onnx {
namespace {

using math::chained;
using math::subShape;
using math::Window;

enum AutoPad { NotSet, SameUpper, SameLower, Valid };

int autoPadOf(const Call& call) {
    return call.choice("auto_pad", {"NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID", ""}) % (Valid + 1);
}

bool keepsSize(const Call& call) {
    return autoPadOf(call) == SameUpper || autoPadOf(call) == SameLower;
}

bool roundsUp(const Call& call) {
    return call.flag("ceil_mode") && autoPadOf(call) == NotSet;
}

Shape spatialSize(Value x) {
    return subShape(x.shape(), 2);
}

Window statedWindow(const Call& call, Shape kernel) {
    const Shape pads = autoPadOf(call) == NotSet ? call.integers("pads") : Shape();
    const std::size_t axes = kernel.size();
    const Window window{std::move(kernel), call.integers("strides"), call.integers("dilations"),
                        subShape(pads, 0, pads.size() / 2), subShape(pads, pads.size() / 2)};
    return window.completed(axes);
}

void sharePadding(const Call& call, Window& window, std::size_t axis, std::int64_t total) {
    const std::int64_t smaller = total / 2;
    window.padsBegin[axis] = autoPadOf(call) == SameUpper ? smaller : total - smaller;
    window.padsEnd[axis] = total - window.padsBegin[axis];
}

/// With its padding spelt out, and the size of its result.
Window forwardWindow(const Call& call, Shape kernel) {
    Window window = statedWindow(call, std::move(kernel));
    const Shape size = spatialSize(call.input());
    math::expectRank(call.input().shape(), window.kernel.size() + 2);
    for (std::size_t axis = 0; axis < size.size() && keepsSize(call); ++axis) {
        const std::int64_t lastStart = (divideUp(size[axis], window.strides[axis]) - 1) * window.strides[axis];
        sharePadding(call, window, axis, std::max<std::int64_t>(lastStart + window.extent(axis) - size[axis], 0));
    }
    const bool roundUp = roundsUp(call);
    window.outputSize = math::windowPositions(call.input().shape(), window, roundUp);
    // A window may not start in the padding at the end.
    for (std::size_t axis = 0; axis < size.size() && roundUp; ++axis)
        if ((window.outputSize[axis] - 1) * window.strides[axis] >= size[axis] + window.padsBegin[axis])
            --window.outputSize[axis];
    return window;
}

Attributes attributesOf(const Window& window) {
    return {attribute("strides", window.strides), attribute("dilations", window.dilations),
            attribute("pads_begin", window.padsBegin), attribute("pads_end", window.padsEnd)};
}

Value filtered(const Call& call, const std::string& type, const Values& operands, Attributes attributes) {
    const std::int64_t groups = call.integer("group", 1);
    Value weights = operands[1];
    require(groups > 0 && weights.size(0) % groups == 0, "{0} channels cannot be put in {1} groups", weights.size(0),
            groups);
    if (groups > 1)
        weights = weights.reshaped(chained({{groups, weights.size(0) / groups}, subShape(weights.shape(), 1)}));
    const Value result = operands[0].then(groups > 1 ? "Group" + type : type, {weights}, std::move(attributes));
    return operands[2] ? result + operands[2].perChannelOf(result) : result;
}

Results convolution(const Call& call) {
    return convolved(call, call.input(), call.input(1), call.optional(2));
}

Results transposedConvolution(const Call& call) {
    const Value x = call.input(), weights = call.input(1);
    math::expectRank(weights.shape(), x.rank());
    Window window = statedWindow(call, spatialSize(weights));
    const Shape size = spatialSize(x), requested = call.integers("output_shape");
    Shape extra = call.integers("output_padding");
    extra.resize(size.size());
    for (std::size_t axis = 0; axis < size.size() && (keepsSize(call) || !requested.empty()); ++axis) {
        const std::int64_t natural =
            (size[axis] - 1) * window.strides[axis] + window.extent(axis) + elementCount({extra[axis]});
        const std::int64_t wanted = requested.empty() ? size[axis] * window.strides[axis]
                                                      : subShape(requested, requested.size() - size.size())[axis];
        const std::int64_t surplus = natural - elementCount({wanted});
        sharePadding(call, window, axis, std::max<std::int64_t>(surplus, 0));
        extra[axis] -= std::min<std::int64_t>(surplus, 0);
    }
    Attributes attributes = attributesOf(window);
    attributes.set("output_padding", extra);
    return filtered(call, "ConvolutionBackpropData", {x, weights, call.optional(2)}, attributes);
}

/// Each row of the columns is spread by a kernel that has only its own tap.
Results columnsToImage(const Call& call) {
    const Value x = call.input();
    const Shape size = call.constant(1).integers();
    elementCount(size); // refuses sizes that would overflow below
    Window window = statedWindow(call, call.constant(2).integers());
    const Shape positions = math::windowPositions(chained({{1, 1}, size}), window);
    const std::int64_t taps = elementCount(window.kernel), channels = x.size(1) / taps;
    const Value columns = x.reshaped(chained({{x.size(0) * channels, taps}, positions}));
    Shape extra = math::windowCoverage(columns.shape(), window);
    std::ranges::transform(size, extra, extra.begin(), std::minus());
    Attributes attributes = attributesOf(window);
    attributes.set("output_padding", extra);
    const Value kernels =
        x.table(chained({{taps, 1}, window.kernel}), [&](std::int64_t index) { return index / taps == index % taps; });
    return columns.then("ConvolutionBackpropData", {kernels}, attributes)
        .reshaped(chained({{x.size(0), channels}, size}));
}

/// With all that the last window reaches into as padding.
Window poolingWindow(const Call& call) {
    Window window = forwardWindow(call, call.integers("kernel_shape"));
    const Shape size = spatialSize(call.input());
    for (std::size_t axis = 0; axis < size.size(); ++axis) {
        const std::int64_t reach = (window.outputSize[axis] - 1) * window.strides[axis] + window.extent(axis);
        window.padsEnd[axis] = std::max(window.padsEnd[axis], reach - window.padsBegin[axis] - size[axis]);
    }
    return window;
}

Value averaged(Value x, const Window& window, bool withPadding, bool roundUp = false) {
    Attributes attributes = attributesOf(window);
    attributes.set("kernel", window.kernel);
    attributes.set("exclude-pad", !withPadding);
    attributes.set("rounding_type", roundUp ? "ceil_torch" : "floor");
    return x.then("AvgPool", {}, attributes, 14);
}

Results averagePool(const Call& call) {
    return averaged(call.input(), forwardWindow(call, call.integers("kernel_shape")), call.flag("count_include_pad"),
                    roundsUp(call));
}

Results maxPool(const Call& call) {
    require<Unsupported>(!call.wants(1), "the stick cannot give the indices of the largest values");
    const Window window = poolingWindow(call);
    Attributes attributes = attributesOf(window);
    attributes.set("kernel", window.kernel);
    // Only the later version can be dilated, and it has a second output.
    return call.input().then("MaxPool", {}, attributes, elementCount(window.dilations) > 1 ? 8 : 1);
}

/// `sum` adds up the powers in each window.
Value pooledNorm(const Call& call, const std::function<Value(Value)>& sum) {
    const auto order = static_cast<double>(call.integer("p", 2));
    return sum(absolute(call.input()).with("Power", order)).with("Power", 1 / order);
}

Results lpPool(const Call& call) {
    const Window window = poolingWindow(call);
    return pooledNorm(
        call, [&](Value x) { return averaged(x, window, true) * static_cast<double>(elementCount(window.kernel)); });
}

Value overImage(Value x, std::string_view reduction) {
    return x.reduced(reduction, math::axisRange(x.axis(2), x.rank()));
}

template <TypeName Reduction>
Results globalPool(const Call& call) {
    return overImage(call.input(), Reduction);
}

Results globalLpPool(const Call& call) {
    return pooledNorm(call, [](Value x) { return overImage(x, "ReduceSum"); });
}

Results roiAlign(const Call& call) {
    const bool shifts =
        call.opset >= 16 && call.choice("coordinate_transformation_mode", {"half_pixel", "output_half_pixel"}) == 0;
    call.choice("mode", {"avg"});
    const Attributes attributes{attribute("pooled_h", call.integer("output_height", 1)),
                                attribute("pooled_w", call.integer("output_width", 1)),
                                attribute("sampling_ratio", call.integer("sampling_ratio", 0)),
                                attribute("spatial_scale", call.real("spatial_scale", 1)),
                                {"aligned_mode", shifts ? "half_pixel_for_nn" : "asymmetric"},
                                {"mode", "avg"}};
    return call.input().then("ROIAlign", {call.input(1), call.input(2)}, attributes, 9);
}

Results maxRoiPool(const Call& call) {
    const Shape size = call.integers("pooled_shape");
    math::expectRank(size, 2);
    const Attributes attributes{attribute("pooled_h", size[0]), attribute("pooled_w", size[1]),
                                attribute("spatial_scale", call.real("spatial_scale", 1))};
    return call.input().then("ROIPooling", {call.input(1)}, attributes, 2);
}

} // namespace

Value convolved(const Call& call, Value x, Value weights, Value biases) {
    return filtered(call, "Convolution", {x, weights, biases}, attributesOf(forwardWindow(call, spatialSize(weights))));
}

Family windowOperators() {
    return {
        {"AveragePool", averagePool},
        {"Col2Im", columnsToImage},
        {"Conv", convolution},
        {"ConvTranspose", transposedConvolution},
        {"GlobalAveragePool", globalPool<"ReduceMean">},
        {"GlobalLpPool", globalLpPool, 2},
        {"GlobalMaxPool", globalPool<"ReduceMax">},
        {"LpPool", lpPool, 2},
        {"MaxPool", maxPool},
        {"MaxRoiPool", maxRoiPool},
        {"RoiAlign", roiAlign},
    };
}

} // namespace stagescope::onnx

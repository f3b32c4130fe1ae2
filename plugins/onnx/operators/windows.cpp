#include "core/arithmetic.h"
#include "network/math/window.h"
#include "onnx/operator.h"

#include <algorithm>
#include <limits>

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

Shape spatialSize(Value x) {
    return subShape(x.shape(), 2);
}

Window statedWindow(const Call& call, Shape kernel) {
    const Shape pads = autoPadOf(call) == NotSet ? call.integers("pads") : Shape();
    const Window window{std::move(kernel), call.integers("strides"), call.integers("dilations"),
                        subShape(pads, 0, pads.size() / 2), subShape(pads, pads.size() / 2)};
    return window.completed(spatialSize(call.input()).size());
}

void sharePadding(const Call& call, Window& window, std::size_t axis, std::int64_t total) {
    const std::int64_t smaller = total >> 1;
    window.padsBegin[axis] = autoPadOf(call) == SameUpper ? smaller : total - smaller;
    window.padsEnd[axis] = total - window.padsBegin[axis];
}

/// With its padding spelt out, and the size of its result.
Window forwardWindow(const Call& call, Shape kernel) {
    Window window = statedWindow(call, std::move(kernel));
    const Shape size = spatialSize(call.input());
    for (std::size_t axis = 0; axis < size.size() && keepsSize(call); ++axis) {
        const std::int64_t lastStart = (divideUp(size[axis], window.strides[axis]) - 1) * window.strides[axis];
        sharePadding(call, window, axis, std::max<std::int64_t>(lastStart + window.extent(axis) - size[axis], 0));
    }
    const bool roundUp = call.flag("ceil_mode") && autoPadOf(call) == NotSet;
    window.outputSize = math::windowPositions(call.input().shape(), window, roundUp);
    // A window may not start in the padding at the end.
    for (std::size_t axis = 0; axis < size.size() && roundUp; ++axis)
        if ((window.outputSize[axis] - 1) * window.strides[axis] >= size[axis] + window.padsBegin[axis])
            --window.outputSize[axis];
    return window;
}

Attributes attributesOf(const Window& window) {
    return {attribute("strides", window.strides), attribute("pads_begin", window.padsBegin),
            attribute("pads_end", window.padsEnd)};
}

Value convolved(const Call& call, Value x, Value weights, const std::string& type, const Window& window,
                const Shape& outputPadding = {}) {
    Attributes attributes = attributesOf(window);
    attributes.set("dilations", window.dilations);
    if (!outputPadding.empty())
        attributes.set("output_padding", outputPadding);
    const std::int64_t groups = call.integer("group", 1);
    require(groups > 0 && weights.size(0) % groups == 0, "{0} channels cannot be put in {1} groups", weights.size(0),
            groups);
    if (groups > 1)
        weights = weights.reshaped(chained({{groups, weights.size(0) / groups}, subShape(weights.shape(), 1)}));
    const Value result = x.then(groups > 1 ? "Group" + type : type, {weights}, attributes);
    return call.has(2) ? result + call.input(2).perChannelOf(result) : result;
}

Results convolution(const Call& call) {
    return convolved(call, call.input(), call.input(1), "Convolution", forwardWindow(call, spatialSize(call.input(1))));
}

Results transposedConvolution(const Call& call) {
    const Value x = call.input(), weights = call.input(1);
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
    if (x.rank() != 3)
        return convolved(call, x, weights, "ConvolutionBackpropData", window, extra);
    // The stick spreads only images, so a sequence becomes one of a single row.
    for (Shape* list : {&window.strides, &window.dilations})
        list->insert(list->begin(), 1);
    for (Shape* list : {&window.padsBegin, &window.padsEnd, &extra})
        list->insert(list->begin(), 0);
    return convolved(call, x.unsqueezed(2), weights.unsqueezed(2), "ConvolutionBackpropData", window, extra)
        .squeezed(2);
}

/// The padding at the end that the last window reaches into.
std::int64_t overhang(const Window& window, std::size_t axis, std::int64_t size) {
    const std::int64_t reach = (window.outputSize[axis] - 1) * window.strides[axis] + window.extent(axis);
    return std::max(window.padsEnd[axis], reach - window.padsBegin[axis] - size);
}

/// The stick's poolings cannot be dilated, so each tap is a slice.
Value pooledBySlices(Value x, const Window& window, bool average) {
    for (std::size_t axis = 0; axis < window.kernel.size(); ++axis) {
        const auto own = static_cast<std::int64_t>(axis + 2);
        const Value filler = x.number(average ? 0 : -std::numeric_limits<double>::infinity());
        const Value whole = padded(x, own, window.padsBegin[axis], window.padsEnd[axis], filler);
        for (std::int64_t tap = 0; tap < window.kernel[axis]; ++tap) {
            const Value slice =
                whole.sliced(own, {tap * window.dilations[axis], window.outputSize[axis], window.strides[axis]});
            x = tap == 0 ? slice : x.with(average ? "Add" : "Maximum", slice);
        }
    }
    return average ? x * (1.0 / static_cast<double>(elementCount(window.kernel))) : x;
}

/// An average counts all padding, as zeros.
Value pooled(Value x, Window window, bool average) {
    for (std::size_t axis = 0; axis < window.kernel.size(); ++axis)
        window.padsEnd[axis] = overhang(window, axis, spatialSize(x)[axis]);
    if (elementCount(window.dilations) > 1)
        return pooledBySlices(x, window, average);
    Attributes attributes = attributesOf(window);
    attributes.set("kernel", window.kernel);
    if (average)
        attributes.set("exclude-pad", false);
    return x.then(average ? "AvgPool" : "MaxPool", {}, attributes);
}

Results maxPool(const Call& call) {
    require<Unsupported>(!call.wants(1), "the stick cannot give the indices of the largest values");
    return pooled(call.input(), forwardWindow(call, call.integers("kernel_shape")), false);
}

/// How many taps of the window at that position count in an average.
std::int64_t tapsCounted(const Window& window, std::size_t axis, std::int64_t position, std::int64_t size,
                         bool withPadding) {
    const std::int64_t start = position * window.strides[axis] - window.padsBegin[axis], step = window.dilations[axis];
    const std::int64_t first = withPadding || start >= 0 ? 0 : divideUp(-start, step);
    const std::int64_t end = divideUp(size + (withPadding ? window.padsEnd[axis] : 0) - start, step);
    return std::max<std::int64_t>(std::min(end, window.kernel[axis]) - first, 1);
}

/// The hardware gets the border wrong if it is to leave the padding out, so the border is scaled up afterwards.
Results averagePool(const Call& call) {
    const Value x = call.input();
    const Window window = forwardWindow(call, call.integers("kernel_shape"));
    const Value average = pooled(x, window, true);
    const Shape size = spatialSize(x);
    const bool withPadding = call.flag("count_include_pad");
    bool needed = false;
    const Value factors = x.table(window.outputSize, [&](std::int64_t index) {
        double factor = 1;
        for (std::size_t axis = size.size(); axis-- > 0; index /= window.outputSize[axis])
            factor *= static_cast<double>(window.kernel[axis]) /
                      static_cast<double>(
                          tapsCounted(window, axis, index % window.outputSize[axis], size[axis], withPadding));
        needed = needed || factor != 1;
        return factor;
    });
    return needed ? average * factors : average;
}

/// `sum` adds up the powers in each window.
Value pooledNorm(const Call& call, const std::function<Value(Value)>& sum) {
    const auto order = static_cast<double>(call.integer("p", 2));
    return sum(absolute(call.input()).with("Power", order)).with("Power", 1 / order);
}

Results lpPool(const Call& call) {
    const Window window = forwardWindow(call, call.integers("kernel_shape"));
    return pooledNorm(
        call, [&](Value x) { return pooled(x, window, true) * static_cast<double>(elementCount(window.kernel)); });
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
    const std::string coordinates =
        call.text("coordinate_transformation_mode", call.opset < 16 ? "output_half_pixel" : "half_pixel");
    require<Unsupported>(coordinates == "output_half_pixel", "the stick has no stage for its {0}, {1}",
                         "coordinate_transformation_mode", coordinates);
    call.choice("mode", {"avg"});
    const Attributes attributes{attribute("pooled_h", call.integer("output_height", 1)),
                                attribute("pooled_w", call.integer("output_width", 1)),
                                attribute("sampling_ratio", call.integer("sampling_ratio", 0)),
                                attribute("spatial_scale", call.real("spatial_scale", 1)),
                                {"mode", "avg"}};
    return call.input().then("ROIAlign", {call.input(1), call.input(2)}, attributes, 3);
}

Results maxRoiPool(const Call& call) {
    const Attributes attributes{attribute("output_size", call.integers("pooled_shape")),
                                attribute("spatial_scale", call.real("spatial_scale", 1))};
    return call.input().then("ROIPooling", {call.input(1)}, attributes, 2);
}

} // namespace

Family windowOperators() {
    return {
        {"AveragePool", averagePool},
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

#include "network/math/pooling.h"
#include "network/views/window.h"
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

Attributes attributesOf(const Window& window) {
    return {attribute("strides", window.strides), attribute("dilations", window.dilations),
            attribute("pads_begin", window.padsBegin), attribute("pads_end", window.padsEnd)};
}

/// For a convolution or a pooling, whose layer works out automatic padding as ONNX does.
Attributes forwardAttributes(const Call& call, Shape kernel) {
    Attributes attributes = attributesOf(statedWindow(call, std::move(kernel)));
    if (keepsSize(call))
        attributes.set("auto_pad", autoPadOf(call) == SameUpper ? "same_upper" : "same_lower");
    return attributes;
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
        window.sharePadding(axis, surplus, autoPadOf(call) == SameUpper);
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

Attributes poolingAttributes(const Call& call) {
    Attributes attributes = forwardAttributes(call, call.integers("kernel_shape"));
    attributes.set("kernel", call.integers("kernel_shape"));
    attributes.set("rounding_type", call.flag("ceil_mode") && autoPadOf(call) == NotSet ? "ceil_torch" : "floor");
    return attributes;
}

Value averaged(const Call& call, Value x, bool withPadding) {
    Attributes attributes = poolingAttributes(call);
    attributes.set("exclude-pad", !withPadding);
    if (withPadding && call.flag("ceil_mode"))
        attributes.set("exclude-overhang", true);
    return x.then("AvgPool", {}, attributes, 14);
}

Results averagePool(const Call& call) {
    return averaged(call, call.input(), call.flag("count_include_pad"));
}

/// The same places, with the spatial axes counted first to last instead of last to first.
Value inColumnOrder(Value places, const Shape& size) {
    const Shape strides = math::denseStrides(size);
    const Value within = places.with("Mod", static_cast<double>(elementCount(size)));
    Value result = places - within;
    for (std::size_t axis = 0; axis < size.size(); ++axis) {
        const Value line = within / places.number(static_cast<double>(strides[axis]));
        result = result + line.with("Mod", static_cast<double>(size[axis])) *
                              static_cast<double>(elementCount(subShape(size, 0, axis)));
    }
    return result;
}

Results maxPool(const Call& call) {
    // Only the later version can be dilated, and it has a second output.
    const bool isLater = call.wants(1) || elementCount(call.integers("dilations")) > 1;
    const Value maxima = call.input().then("MaxPool", {}, poolingAttributes(call), isLater ? 8 : 1);
    if (!call.wants(1))
        return maxima;
    const Value places = maxima.sibling(1);
    return Values{maxima, call.flag("storage_order") ? inColumnOrder(places, spatialSize(call.input())) : places};
}

Results maxUnpool(const Call& call) {
    const Value x = call.input();
    const Shape shape =
        call.has(2) ? call.constant(2).integers()
                    : chained({subShape(x.shape(), 0, 2),
                               math::windowCoverage(x.shape(), statedWindow(call, call.integers("kernel_shape")))});
    const Shape line{1, x.count()};
    return x.number(0)
        .broadcast({1, elementCount(shape)})
        .then("ScatterElementsUpdate", {call.input(1).reshaped(line), x.reshaped(line), x.list({1})}, {}, 3)
        .reshaped(shape);
}

/// A convolution of each channel by itself, which sees only the past.
Results causalConvolution(const Call& call) {
    const Value x = call.input(), weights = call.input(1);
    math::expectRank(x.shape(), 3);
    math::expectRank(weights.shape(), 3);
    const std::int64_t dilation = elementCount({call.integer("dilation", 1)});
    const std::int64_t history = elementCount({weights.size(2) - 1, dilation});
    const Value all = concatenated({call.inputOr(3, 0).broadcast({x.size(0), x.size(1), history}), x}, 2);
    const Value state = all.sliced(2, {x.size(2), history});
    if (x.count() == 0)
        return Values{x, state};
    Value sums = all.then("GroupConvolution", {weights.unsqueezed(1)}, attributesOf({{}, {1}, {dilation}, {0}, {0}}));
    if (call.has(2))
        sums = sums + call.input(2).perChannelOf(sums);
    return Values{call.choice("activation", {"none", "silu", "swish"}) == 0 ? sums : sums.then("Swish", {}, {}, 4),
                  state};
}

/// The average of the values in each window, times their count.
Value windowSums(const Call& call, Value x) {
    const Layer pool{.type = "AvgPool", .attributes = poolingAttributes(call), .inputs = {x.port()}};
    const Window window = layers::poolingOf(layers::callOf(call.builder.network(), pool)).window;
    const Value ones = x.number(1).broadcast(chained({{1, 1}, spatialSize(x)}));
    return averaged(call, x, false) *
           call.builder.constant(math::sumPool(ones.data(), window).converted(x.precision()));
}

/// `sum` adds up the powers in each window.
Value pooledNorm(const Call& call, const std::function<Value(Value)>& sum) {
    const auto order = static_cast<double>(call.integer("p", 2));
    return sum(absolute(call.input()).with("Power", order)).with("Power", 1 / order);
}

Results lpPool(const Call& call) {
    return pooledNorm(call, [&](Value x) { return windowSums(call, x); });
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
    constexpr const char* kMode = "coordinate_transformation_mode";
    const bool shifts =
        (call.opset >= 16 || call.has(kMode)) && call.choice(kMode, {"half_pixel", "output_half_pixel"}) == 0;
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
    return filtered(call, "Convolution", {x, weights, biases}, forwardAttributes(call, spatialSize(weights)));
}

Family windowOperators() {
    return {
        {"AveragePool", averagePool, "auto_pad ceil_mode count_include_pad dilations kernel_shape pads strides"},
        {"CausalConvWithState", causalConvolution, "activation dilation"},
        {"Col2Im", columnsToImage, "dilations pads strides"},
        {"Conv", convolution, "auto_pad dilations group kernel_shape pads strides"},
        {"ConvTranspose", transposedConvolution,
         "auto_pad dilations group kernel_shape output_padding output_shape pads strides"},
        {"GlobalAveragePool", globalPool<"ReduceMean">},
        {"GlobalLpPool", globalLpPool, "p", 2},
        {"GlobalMaxPool", globalPool<"ReduceMax">},
        {"LpPool", lpPool, "auto_pad ceil_mode dilations kernel_shape p pads strides", 2},
        {"MaxPool", maxPool, "auto_pad ceil_mode dilations kernel_shape pads storage_order strides"},
        {"MaxRoiPool", maxRoiPool, "pooled_shape spatial_scale"},
        {"MaxUnpool", maxUnpool, "kernel_shape pads strides"},
        {"RoiAlign", roiAlign,
         "coordinate_transformation_mode mode output_height output_width sampling_ratio spatial_scale"},
    };
}

} // namespace stagescope::onnx

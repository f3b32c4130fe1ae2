#include "core/arithmetic.h"
#include "core/require_counted.h"
#include "network/layers/definition.h"
#include "network/math/convolution.h"
#include "network/math/elementwise.h"
#include "network/math/indexing.h"
#include "network/math/movement.h"
#include "network/math/pooling.h"

namespace stagescope::layers {
namespace {

using math::chained;
using math::subShape;

enum class AutoPad { Explicit, SameUpper, SameLower, Valid };

AutoPad autoPadOf(const Call& call) {
    const int choice = call.choice("auto_pad", {"explicit", "same_upper", "same_lower", "valid", "notset", ""});
    return choice > static_cast<int>(AutoPad::Valid) ? AutoPad::Explicit : static_cast<AutoPad>(choice);
}

bool keepsSize(AutoPad mode) {
    return mode == AutoPad::SameUpper || mode == AutoPad::SameLower;
}

Shape spatialSize(const Call& call) {
    return subShape(call.shape(), 2);
}

/// The window as the attributes give it, without padding if auto_pad is to decide that.
math::Window statedWindow(const Call& call, Shape kernel) {
    const Attributes& attributes = call.attributes;
    math::Window window{std::move(kernel), attributes.integers("strides"),
                        attributes.integers(attributes.has("rates") ? "rates" : "dilations")};
    if (autoPadOf(call) == AutoPad::Explicit) {
        window.padsBegin = attributes.integers("pads_begin");
        window.padsEnd = attributes.integers("pads_end");
    }
    return window.completed(spatialSize(call).size());
}

void sharePadding(math::Window& window, std::size_t axis, std::int64_t total, bool moreAtTheEnd) {
    total = std::max<std::int64_t>(total, 0);
    window.padsBegin[axis] = moreAtTheEnd ? total / 2 : total - total / 2;
    window.padsEnd[axis] = total - window.padsBegin[axis];
}

math::Window forwardWindow(const Call& call, Shape kernel, bool roundUp = false) {
    math::Window window = statedWindow(call, std::move(kernel));
    const AutoPad mode = autoPadOf(call);
    const Shape size = spatialSize(call);
    for (std::size_t axis = 0; axis < size.size() && keepsSize(mode); ++axis) {
        const std::int64_t lastStart = (divideUp(size[axis], window.strides[axis]) - 1) * window.strides[axis];
        sharePadding(window, axis, lastStart + window.extent(axis) - size[axis], mode == AutoPad::SameUpper);
    }
    window.outputSize = math::windowPositions(call.shape(), window, roundUp && !keepsSize(mode));
    return window;
}

/// The sizes that a convolution or deconvolution takes from its weights, or from its attributes if it is legacy.
struct Filter {
    Filter(const Call& call, bool transposed) {
        const std::int64_t channels = call.size(0, 1);
        if (call.layer.isLegacy()) {
            groups = call.attributes.integer("group", 1);
            outputs = call.attributes.integer("output");
            kernel = call.attributes.integers("kernel");
            requireCounted(groups > 0 && channels % groups == 0 && outputs % groups == 0,
                           "{0} channel cannot be put in {1} groups", "{0} channels cannot be put in {1} groups",
                           channels, groups);
            if (const auto weights = call.layer.blobs.find("weights"); weights != call.layer.blobs.end())
                math::expectCount(weights->second, elementCount(chained({{outputs, channels / groups}, kernel})),
                                  "weights");
            else
                require(call.has(1), "it has no weights");
            return;
        }
        const bool grouped = call.layer.type.starts_with("Group");
        const Shape weights = grouped ? call.shape(1) : chained({{1}, call.shape(1)});
        if (weights.size() != call.shape().size() + 1 || weights[0] * weights[transposed ? 1 : 2] != channels)
            throw CompileError(msg("weights of shape {0} do not fit an input of shape {1}", toString(call.shape(1)),
                                   toString(call.shape())));
        groups = weights[0];
        outputs = groups * weights[transposed ? 2 : 1];
        kernel = subShape(weights, 3);
    }

    std::int64_t groups = 1, outputs = 0;
    Shape kernel;
};

Outputs convolutionShape(const Call& call) {
    const Filter filter(call, false);
    return chained({{call.size(0, 0), filter.outputs}, forwardWindow(call, filter.kernel).outputSize});
}

Values convolution(const Call& call) {
    const Filter filter(call, false);
    return math::convolve(call.input(), call.blob("weights", 1), call.blob("biases", 2),
                          {forwardWindow(call, filter.kernel), filter.groups});
}

/// The spatial size that a deconvolution is told to reach, if any.
Shape requestedSize(const Call& call, const math::Window& window) {
    if (!call.layer.isLegacy())
        return call.has(2) ? call.integers(2) : Shape();
    if (call.isDeclared())
        return subShape(call.declared(), 2);
    Shape size = keepsSize(autoPadOf(call)) ? spatialSize(call) : Shape();
    for (std::size_t axis = 0; axis < size.size(); ++axis)
        size[axis] *= window.strides[axis];
    return size;
}

math::Window backwardWindow(const Call& call, Shape kernel) {
    math::Window window = statedWindow(call, std::move(kernel));
    Shape natural = math::windowCoverage(call.shape(), window);
    const Shape extra = call.attributes.integers("output_padding");
    for (std::size_t axis = 0; axis < std::min(natural.size(), extra.size()); ++axis)
        natural[axis] += elementCount({extra[axis]});
    const Shape requested = requestedSize(call, window);
    window.outputSize = requested.empty() ? natural : requested;
    window = window.completed(natural.size());
    const AutoPad mode = autoPadOf(call);
    // The opsets mirror the meaning of "upper" for a deconvolution; the legacy layer does not.
    const bool moreAtTheEnd = (mode == AutoPad::SameUpper) == call.layer.isLegacy();
    for (std::size_t axis = 0; axis < natural.size() && keepsSize(mode); ++axis)
        sharePadding(window, axis, natural[axis] - window.outputSize[axis], moreAtTheEnd);
    return window;
}

Outputs deconvolutionShape(const Call& call) {
    const Filter filter(call, true);
    return chained({{call.size(0, 0), filter.outputs}, backwardWindow(call, filter.kernel).outputSize});
}

Values deconvolution(const Call& call) {
    const Filter filter(call, true);
    return math::deconvolve(call.input(), call.blob("weights", 1),
                            call.layer.isLegacy() ? call.blob("biases", 2) : Tensor(),
                            {backwardWindow(call, filter.kernel), filter.groups});
}

math::Window poolingWindow(const Call& call) {
    enum Rounding { Floor, Ceil, CeilTorch };
    const bool legacy = call.layer.isLegacy();
    const bool caffeLike = legacy && autoPadOf(call) == AutoPad::Explicit;
    const int rounding = call.choice("rounding_type", {"floor", "ceil", "ceil_torch"}, caffeLike ? "ceil" : "floor");
    math::Window window = forwardWindow(call, call.attributes.integers("kernel"), rounding != Floor);
    const Shape size = spatialSize(call);
    for (std::size_t axis = 0; axis < size.size() && (rounding == CeilTorch || (legacy && rounding == Ceil)); ++axis)
        if ((window.outputSize[axis] - 1) * window.strides[axis] >= size[axis] + window.padsBegin[axis])
            --window.outputSize[axis];
    // The frameworks behind legacy layers rounded in different ways, and only the declared shape says how.
    if (legacy && call.isDeclared() && call.declared().size() == call.shape().size())
        for (std::size_t axis = 0; axis < size.size(); ++axis)
            if (const std::int64_t declared = call.declared()[axis + 2];
                std::abs(declared - window.outputSize[axis]) == 1)
                window.outputSize[axis] = declared;
    return window;
}

bool givesIndices(const Call& call) {
    return call.layer.type == "MaxPool" && call.layer.opset >= 8;
}

Outputs poolingShape(const Call& call) {
    const Shape shape = chained({subShape(call.shape(), 0, 2), poolingWindow(call).outputSize});
    Outputs outputs(shape);
    if (givesIndices(call))
        outputs.ports.emplace_back(call.precisionAttribute("index_element_type", Precision::I64), shape);
    return outputs;
}

Values maxPool(const Call& call) {
    const math::Window window = poolingWindow(call);
    Values values(math::maxPool(call.input(), window));
    if (givesIndices(call)) {
        const std::size_t axis = math::axisIndex(call.attributes.integer("axis", 0), call.shape().size());
        const Tensor period = Tensor::fromIntegers({}, {elementCount(subShape(call.shape(), axis))});
        values.tensors.push_back(math::binary(math::Binary::Mod, math::maxPoolIndices(call.input(), window), period));
    }
    return values;
}

Values averagePool(const Call& call) {
    const bool excludePad = call.attributes.flag("exclude-pad", call.attributes.flag("exclude_pad", false));
    return math::averagePool(call.input(), poolingWindow(call), excludePad);
}

Values legacyPool(const Call& call) {
    return call.choice("pool-method", {"max", "avg"}) == 0 ? maxPool(call) : averagePool(call);
}

Outputs adaptiveShape(const Call& call) {
    const Shape size = call.integers(1);
    math::expectRank(call.shape(), size.size() + 2);
    require(elementCount(size) > 0 && elementCount(call.shape()) > 0, "its input or its output is empty");
    return chained({subShape(call.shape(), 0, 2), size});
}

Values adaptiveAverage(const Call& call) {
    return math::adaptiveAveragePool(call.input(), call.integers(1));
}

Outputs patchesShape(const Call& call) {
    const math::Window window = forwardWindow(call, call.attributes.integers("sizes"));
    return chained({{call.size(0, 0), elementCount(chained({window.kernel, {call.size(0, 1)}}))}, window.outputSize});
}

/// Each channel is convolved with kernels that pick one tap each.
Values patches(const Call& call) {
    const math::Window window = forwardWindow(call, call.attributes.integers("sizes"));
    const std::int64_t images = call.size(0, 0), channels = call.size(0, 1), taps = elementCount(window.kernel);
    const Tensor pickers = math::oneHot(Tensor::fromIntegers({taps}, math::axisRange(0, taps)), taps, 1);
    const Tensor picked = math::convolve(call.input().reshaped(chained({{images * channels, 1}, spatialSize(call)})),
                                         pickers, {}, {window});
    return math::transpose(picked.reshaped({images, channels, taps, elementCount(window.outputSize)}), {0, 2, 1, 3});
}

} // namespace

Family windowLayers() {
    using enum Dialect;
    return {
        {"AdaptiveAvgPool", Opset, adaptiveShape, adaptiveAverage},
        {"AvgPool", Opset, poolingShape, averagePool},
        {"Convolution", Both, convolutionShape, convolution},
        {"ConvolutionBackpropData", Opset, deconvolutionShape, deconvolution},
        {"Deconvolution", Legacy, deconvolutionShape, deconvolution},
        {"ExtractImagePatches", Both, patchesShape, patches},
        {"GroupConvolution", Opset, convolutionShape, convolution},
        {"GroupConvolutionBackpropData", Opset, deconvolutionShape, deconvolution},
        {"MaxPool", Opset, poolingShape, maxPool},
        {"Pooling", Legacy, poolingShape, legacyPool},
    };
}

} // namespace stagescope::layers

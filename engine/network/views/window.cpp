#include "network/views/window.h"

#include "core/arithmetic.h"
#include "core/require_counted.h"
#include "network/math/pooling.h"

#include <algorithm>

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

math::Window forwardWindow(const Call& call, Shape kernel, bool roundUp = false) {
    math::Window window = statedWindow(call, std::move(kernel));
    const AutoPad mode = autoPadOf(call);
    const Shape size = spatialSize(call);
    for (std::size_t axis = 0; axis < size.size() && keepsSize(mode); ++axis) {
        const std::int64_t lastStart = (divideUp(size[axis], window.strides[axis]) - 1) * window.strides[axis];
        window.sharePadding(axis, lastStart + window.extent(axis) - size[axis], mode == AutoPad::SameUpper);
    }
    window.outputSize = math::windowPositions(call.shape(), window, roundUp && !keepsSize(mode));
    return window;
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
    const Shape natural = math::windowCoverage(call.shape(), window, call.attributes.integers("output_padding"));
    const Shape requested = requestedSize(call, window);
    window.outputSize = requested.empty() ? natural : requested;
    window = window.completed(natural.size());
    const AutoPad mode = autoPadOf(call);
    // The opsets mirror the meaning of "upper" for a deconvolution; the legacy layer does not.
    const bool moreAtTheEnd = (mode == AutoPad::SameUpper) == call.layer.isLegacy();
    for (std::size_t axis = 0; axis < natural.size() && keepsSize(mode); ++axis)
        window.sharePadding(axis, natural[axis] - window.outputSize[axis], moreAtTheEnd);
    return window;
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

Filter legacyFilter(const Call& call) {
    const Attributes& attributes = call.attributes;
    // GCC 12 frees a nested aggregate twice if a later initialiser throws.
    const math::Window window{attributes.integers("kernel")};
    const Filter filter{window, attributes.integer("group", 1), attributes.integer("output")};
    const std::int64_t channels = call.size(0, 1);
    requireCounted(filter.groups > 0 && channels % filter.groups == 0 && filter.outputs % filter.groups == 0,
                   "{0} channel cannot be put in {1} groups", "{0} channels cannot be put in {1} groups", channels,
                   filter.groups);
    const Shape shape = chained({{filter.outputs, channels / filter.groups}, filter.window.kernel});
    if (const auto weights = call.layer.blobs.find("weights"); weights != call.layer.blobs.end())
        math::expectCount(weights->second, elementCount(shape), "weights");
    else
        require(call.has(1), "it has no weights");
    return filter;
}

Filter filterOfWeights(const Call& call, bool transposed) {
    const Shape weights = call.layer.type.starts_with("Group") ? call.shape(1) : chained({{1}, call.shape(1)});
    const std::int64_t channels = call.size(0, 1);
    if (weights.size() != call.shape().size() + 1 || weights[0] * weights[transposed ? 1 : 2] != channels)
        throw CompileError(msg("weights of shape {0} do not fit an input of shape {1}", toString(call.shape(1)),
                               toString(call.shape())));
    return {{subShape(weights, 3)}, weights[0], weights[0] * weights[transposed ? 2 : 1]};
}

/// OpenVINO counts the whole window if there is any padding. ONNX, and so its importer, never counts the overhang.
Pooling::Divisor divisorOf(const Call& call, const math::Window& window) {
    const bool padded = std::ranges::any_of(chained({window.padsBegin, window.padsEnd}), std::identity());
    if (excludesPadding(call.attributes) || !padded)
        return Pooling::Divisor::Values;
    return call.attributes.flag("exclude-overhang", false) ? Pooling::Divisor::ValuesAndPadding
                                                           : Pooling::Divisor::Window;
}

} // namespace

Filter filterOf(const Call& call) {
    const bool transposed = call.layer.type == "Deconvolution" || call.layer.type.ends_with("BackpropData");
    Filter filter = call.layer.isLegacy() ? legacyFilter(call) : filterOfWeights(call, transposed);
    filter.transposed = transposed;
    const Shape& kernel = filter.window.kernel;
    filter.window = transposed ? backwardWindow(call, kernel) : forwardWindow(call, kernel);
    return filter;
}

Tensor Pooling::averageOf(const Tensor& input) const {
    return math::averagePool(input,
                             divisor == Divisor::Window ? math::withOverhangPadded(input.shape(), window) : window,
                             divisor == Divisor::Values);
}

Pooling poolingOf(const Call& call) {
    const math::Window window = poolingWindow(call);
    const bool averages =
        call.layer.isLegacy() ? call.choice("pool-method", {"max", "avg"}) == 1 : call.layer.type == "AvgPool";
    return {window, averages, divisorOf(call, window)};
}

bool excludesPadding(const Attributes& attributes) {
    return attributes.flag("exclude-pad", false);
}

math::Window patchWindowOf(const Call& call) {
    return forwardWindow(call, call.attributes.integers("sizes"));
}

} // namespace stagescope::layers

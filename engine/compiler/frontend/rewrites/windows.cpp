#include "compiler/frontend/rewrites/windows.h"

#include "core/arithmetic.h"
#include "core/text.h"
#include "network/math/axes.h"

#include <algorithm>

namespace stagescope::rewrites {
namespace {

bool isGrouped(Value value) {
    return value.is("GroupConvolution", "GroupConvolutionBackpropData");
}

/// The padding of both sides together that gives a "same" layer its size.
std::int64_t samePadding(Value value, const math::Window& window, std::size_t axis) {
    const std::int64_t input = value.input().shape()[axis + 2];
    const std::int64_t stride = window.strides[axis];
    if (!isDeconvolution(value))
        return (divideUp(input, stride) - 1) * stride + window.extent(axis) - input;
    if (!value.input(2))
        return 0;
    const Shape extra = value.attributes().integers("output_padding");
    return (input - 1) * stride + window.extent(axis) - value.shape()[axis + 2] + (extra.empty() ? 0 : extra.at(axis));
}

} // namespace

bool isDeconvolution(Value value) {
    return value.is("ConvolutionBackpropData", "GroupConvolutionBackpropData");
}

std::int64_t groupsOf(Value value) {
    return isGrouped(value) ? value.input(1).shape().at(0) : 1;
}

math::Window windowOf(Value value) {
    const Attributes& attributes = value.attributes();
    const std::string mode = lowercase(attributes.text("auto_pad", ""));
    const bool same = mode == "same_upper" || mode == "same_lower";
    const bool given = !same && mode != "valid";
    const Shape kernel = value.is("MaxPool", "AvgPool")
                             ? attributes.integers("kernel")
                             : math::subShape(value.input(1).shape(), isGrouped(value) ? 3 : 2);
    math::Window window = math::Window{kernel, attributes.integers("strides"), attributes.integers("dilations"),
                                       given ? attributes.integers("pads_begin") : Shape(),
                                       given ? attributes.integers("pads_end") : Shape()}
                              .completed(math::subShape(value.shape(), 2).size());
    for (std::size_t axis = 0; same && axis < kernel.size(); ++axis) {
        const std::int64_t total = std::max<std::int64_t>(samePadding(value, window, axis), 0);
        const bool moreAtEnd = (mode == "same_upper") != isDeconvolution(value);
        window.padsBegin[axis] = moreAtEnd ? total / 2 : total - total / 2;
        window.padsEnd[axis] = total - window.padsBegin[axis];
    }
    return window;
}

void setPadding(Attributes& attributes, const math::Window& window) {
    attributes.erase("auto_pad");
    attributes.set("pads_begin", window.padsBegin);
    attributes.set("pads_end", window.padsEnd);
}

} // namespace stagescope::rewrites

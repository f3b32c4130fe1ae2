#include "network/layers/bands.h"
#include "network/layers/definition.h"
#include "network/math/convolution.h"
#include "network/math/elementwise.h"
#include "network/math/indexing.h"
#include "network/math/movement.h"
#include "network/math/pooling.h"
#include "network/views/window.h"

namespace stagescope::layers {
namespace {

using math::chained;
using math::subShape;

Outputs filteredShape(const Call& call) {
    const Filter filter = filterOf(call);
    return chained({{call.size(0, 0), filter.outputs}, filter.window.outputSize});
}

Values convolution(const Call& call) {
    const Filter filter = filterOf(call);
    return math::convolve(call.input(), call.blob("weights", 1), call.blob("biases", 2),
                          {filter.window, filter.groups});
}

Values deconvolution(const Call& call) {
    const Filter filter = filterOf(call);
    return math::deconvolve(call.input(), call.blob("weights", 1),
                            call.layer.isLegacy() ? call.blob("biases", 2) : Tensor(), {filter.window, filter.groups});
}

bool givesIndices(const Call& call) {
    return call.layer.type == "MaxPool" && call.layer.opset >= 8;
}

Outputs poolingShape(const Call& call) {
    const Shape shape = chained({subShape(call.shape(), 0, 2), poolingOf(call).window.outputSize});
    Outputs outputs(shape);
    if (givesIndices(call))
        outputs.ports.emplace_back(call.precisionAttribute("index_element_type", Precision::I64), shape);
    return outputs;
}

Values maxPool(const Call& call) {
    const math::Window window = poolingOf(call).window;
    Values values(math::maxPool(call.input(), window));
    if (givesIndices(call)) {
        const std::size_t axis = math::axisIndex(call.attributes.integer("axis", 0), call.shape().size());
        const Tensor period = Tensor::fromIntegers({}, {elementCount(subShape(call.shape(), axis))});
        values.tensors.push_back(math::binary(math::Binary::Mod, math::maxPoolIndices(call.input(), window), period));
    }
    return values;
}

Values pool(const Call& call) {
    const Pooling pooling = poolingOf(call);
    return pooling.averages ? Values(pooling.averageOf(call.input())) : maxPool(call);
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
    const math::Window window = patchWindowOf(call);
    return chained({{call.size(0, 0), elementCount(chained({window.kernel, {call.size(0, 1)}}))}, window.outputSize});
}

/// Each channel is convolved with kernels that pick one tap each.
Values patches(const Call& call) {
    const math::Window window = patchWindowOf(call);
    const std::int64_t images = call.size(0, 0), channels = call.size(0, 1), taps = elementCount(window.kernel);
    const Tensor pickers = math::oneHot(Tensor::fromIntegers({taps}, math::axisRange(0, taps)), taps, 1);
    const Tensor picked = math::convolve(
        call.input().reshaped(chained({{images * channels, 1}, subShape(call.shape(), 2)})), pickers, {}, {window});
    return math::transpose(picked.reshaped({images, channels, taps, elementCount(window.outputSize)}), {0, 2, 1, 3});
}

// The first converters to IR 10 gave each of these the attributes of its kin too.
constexpr std::string_view kFilter =
    "strides dilations pads_begin pads_end auto_pad output_padding kernel group output";
constexpr std::string_view kPooling = "strides dilations pads_begin pads_end auto_pad kernel rounding_type pool-method "
                                      "exclude-pad exclude-overhang index_element_type axis";

} // namespace

Family windowLayers() {
    using enum Dialect;
    return {
        costly({"AdaptiveAvgPool", Opset, adaptiveShape, adaptiveAverage, onlyDataVaries}),
        inBands(poolingBands, costly({"AvgPool", Opset, poolingShape, pool, onlyDataVaries, kPooling})),
        inBands(filterBands, costly({"Convolution", Both, filteredShape, convolution, onlyDataVaries, kFilter})),
        inBands(filterBands,
                costly({"ConvolutionBackpropData", Opset, filteredShape, deconvolution, onlyDataVaries, kFilter})),
        inBands(filterBands,
                costly(trusting({"Deconvolution", Legacy, filteredShape, deconvolution, onlyDataVaries, kFilter}))),
        {"ExtractImagePatches", Both, patchesShape, patches, onlyDataVaries, "sizes strides rates auto_pad"},
        inBands(filterBands, costly({"GroupConvolution", Opset, filteredShape, convolution, onlyDataVaries, kFilter})),
        inBands(filterBands,
                costly({"GroupConvolutionBackpropData", Opset, filteredShape, deconvolution, onlyDataVaries, kFilter})),
        inBands(poolingBands, costly({"MaxPool", Opset, poolingShape, pool, onlyDataVaries, kPooling})),
        inBands(poolingBands, costly(trusting({"Pooling", Legacy, poolingShape, pool, onlyDataVaries, kPooling}))),
    };
}

} // namespace stagescope::layers

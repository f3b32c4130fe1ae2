#include "stages/window_math.h"

#include "core/error.h"
#include "network/math/axes.h"
#include "network/math/convolution.h"
#include "network/math/gemm.h"
#include "network/math/pooling.h"

namespace stagescope::stages {
namespace {

Tensor withBatch(const Tensor& image) {
    return image.rank() == 3 ? image.reshaped(math::chained({{1}, image.shape()})) : image;
}

math::Window planeWindow(const Window& window, const Shape& outputShape) {
    require(outputShape.size() == 3 || outputShape.size() == 4, "a window cannot slide over a tensor {0}",
            toString(outputShape));
    return {.kernel = {window.kernelY, window.kernelX},
            .strides = {window.strideY, window.strideX},
            .dilations = {window.dilationY, window.dilationX},
            .padsBegin = {window.padTop, window.padLeft},
            .padsEnd = {window.padBottom, window.padRight},
            .outputSize = math::subShape(outputShape, outputShape.size() - 2)};
}

} // namespace

Tensor convolve(const Tensor& input, const Tensor& weights, const Window& window, int groups, const Shape& outputShape,
                Accumulation accumulation) {
    const math::Convolution convolution{planeWindow(window, outputShape), groups, accumulation == Accumulation::FP16};
    return math::convolve(withBatch(input), weights, {}, convolution).reshaped(outputShape);
}

std::optional<ViewSliding> slidingConvolution(const KernelCall& call, const Tensor& weights, const Window& window,
                                              int groups) {
    const DataDesc &input = call.input().desc, &output = call.output().desc;
    const math::Window sliding = planeWindow(window, output.shape()).completed(2);
    const auto isImage = [](const DataDesc& desc) {
        return desc.elementCount() > 0 && desc.axes() == DataDesc::fromShape(desc.type, desc.shape()).axes();
    };
    if (!call.input() || !call.output() || input.rank() != output.rank() || !isImage(input) || !isImage(output) ||
        input.dim(Dim::N, 1) != output.dim(Dim::N, 1) || output.dim(Dim::C) % groups != 0)
        return std::nullopt;
    const std::int64_t inputs = input.dim(Dim::C) / groups, taps = elementCount(sliding.kernel);
    if (std::ssize(weights) % taps != 0 || std::ssize(weights) / taps != inputs * output.dim(Dim::C))
        return std::nullopt;
    return ViewSliding(
        std::make_shared<const math::PackedFilter>(math::PackedFilter::ofGroups(weights, groups, inputs, taps)),
        sliding, call.input(), call.output());
}

Tensor deconvolve(const Tensor& input, const Tensor& weights, const Window& window, int groups,
                  const Shape& outputShape, Accumulation accumulation) {
    const math::Convolution convolution{planeWindow(window, outputShape), groups, accumulation == Accumulation::FP16};
    return math::deconvolve(withBatch(input), weights, {}, convolution).reshaped(outputShape);
}

Tensor connectFully(const Tensor& input, const Tensor& weights, const Shape& outputShape, Accumulation accumulation) {
    const bool batched = DimsOrder::forRank(static_cast<int>(outputShape.size())).has(Dim::N);
    const std::int64_t outputs = elementCount(math::subShape(outputShape, batched ? 1 : 0));
    return math::fullyConnected(input, weights, {}, outputs, accumulation == Accumulation::FP16).reshaped(outputShape);
}

Tensor poolMaximum(const Tensor& input, const Window& window, const Shape& outputShape) {
    return math::maxPool(withBatch(input), planeWindow(window, outputShape)).reshaped(outputShape);
}

Tensor poolAverage(const Tensor& input, const Window& window, bool excludePad, const Shape& outputShape) {
    math::Window sliding = planeWindow(window, outputShape);
    // The firmware is not told where the padding ends, so all that a window meets beyond the input counts as padding.
    sliding.padsEnd = {std::int64_t{window.kernelY} + window.strideY, std::int64_t{window.kernelX} + window.strideX};
    return math::averagePool(withBatch(input), sliding, excludePad).reshaped(outputShape);
}

} // namespace stagescope::stages

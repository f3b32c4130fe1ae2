#pragma once

#include "stages/kernel.h"
#include "stages/stubs.h"
#include "stages/view_sliding.h"

// The arithmetic of sliding windows, for stage kernels. Tensors are FP32 and NCHW (or CHW). The result has the shape
// that is asked for, as the firmware's has: padding at the right and bottom is whatever that shape needs.
namespace stagescope::stages {

/// `weights` holds [outputs, inputs of a group, height, width], whatever its shape says.
Tensor convolve(const Tensor& input, const Tensor& weights, const Window& window, int groups, const Shape& outputShape,
                Accumulation accumulation);
/// `weights` holds [inputs, outputs of a group, height, width].
/// The same from the call's input straight to its output. None unless their sizes fit the weights and each other.
std::optional<ViewSliding> slidingConvolution(const KernelCall& call, const Tensor& weights, const Window& window,
                                              int groups);
Tensor deconvolve(const Tensor& input, const Tensor& weights, const Window& window, int groups,
                  const Shape& outputShape, Accumulation accumulation);
/// `weights` holds a row for each output channel, as long as one item of the batch.
Tensor connectFully(const Tensor& input, const Tensor& weights, const Shape& outputShape, Accumulation accumulation);

Tensor poolMaximum(const Tensor& input, const Window& window, const Shape& outputShape);
Tensor poolAverage(const Tensor& input, const Window& window, bool excludePad, const Shape& outputShape);

} // namespace stagescope::stages

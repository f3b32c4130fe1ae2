#pragma once

#include "network/math/window.h"

namespace stagescope::math {

/// `input` is N, C, spatial axes. Padding never wins; a window that meets nothing else gives the lowest FP32 number.
Tensor maxPool(const Tensor& input, const Window& window);
/// Where in the flattened input maxPool() finds each value, as I64.
Tensor maxPoolIndices(const Tensor& input, const Window& window);
/// Divides by the count of real values under the window or, without `excludePad`, of real values and declared padding.
Tensor averagePool(const Tensor& input, const Window& window, bool excludePad);
/// Averages over as many windows along each spatial axis as `size` says. They cover the input, and may overlap.
Tensor adaptiveAveragePool(const Tensor& input, const Shape& size);
/// Padding counts as zeros.
Tensor sumPool(const Tensor& input, const Window& window);

} // namespace stagescope::math

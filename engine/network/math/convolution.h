#pragma once

#include "network/math/window.h"

namespace stagescope::math {

struct Convolution {
    Window window;
    std::int64_t groups = 1;
    /// Rounds the running sum to FP16 after every term, which is slow.
    bool halfSums = false;
};

/// `input` is N, C, spatial axes. `weights` may have any shape that holds, in this order, outputs, C / groups and the
/// kernel. `biases` may be empty. Zero weights do not cancel NaN: clear unwritten channels first.
Tensor convolve(const Tensor& input, const Tensor& weights, const Tensor& biases, const Convolution& convolution);
/// The transposed convolution. `weights` holds C, outputs / groups and the kernel, as in the IR.
Tensor deconvolve(const Tensor& input, const Tensor& weights, const Tensor& biases, const Convolution& convolution);

} // namespace stagescope::math

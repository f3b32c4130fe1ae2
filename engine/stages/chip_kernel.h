#pragma once

#include "network/math/window.h"

#include <bit>
#include <limits>

// How the hardware engine rounds: see docs/arithmetic.md. Tensors are FP32, and hold values that FP16 can.
namespace stagescope::chip {

/// The engine sums in fixed point, with this many bits after the point.
constexpr int kFractionBits = 11;
constexpr double kStep = 1.0 / (1 << kFractionBits);

/// The bits of a float or a double that remain when it is cut to FP16's 11 significant ones.
template <typename Real>
constexpr auto kHalfBits =
    ~std::conditional_t<sizeof(Real) == 4, std::uint32_t, std::uint64_t>{0} << (std::numeric_limits<Real>::digits - 11);

/// Towards zero, to 11 significant bits. The exponent is left as it is.
template <typename Real>
Real truncated(Real value) {
    return std::bit_cast<Real>(std::bit_cast<std::remove_const_t<decltype(kHalfBits<Real>)>>(value) & kHalfBits<Real>);
}

/// What follows a sum, in the engine's order.
struct Ending {
    static constexpr float kEndless = std::numeric_limits<float>::infinity();

    float bias = 0;
    float scale = 1;
    /// The ReLU multiplies sums under the threshold by `below`, and others by `above`.
    float threshold = 0, below = 1, above = 1;
    float low = -kEndless, high = kEndless;
};

/// Truncates after each step.
void finish(std::span<float> sums, Ending how);
/// The same steps in FP32. The bias is in the sums already.
void finishUnrounded(std::span<float> sums, Ending how);

/// The truncated sums of an average pooling over `input`, which is 1, C, H, W. The window states its output size.
Tensor sumPool(const Tensor& input, const math::Window& window);

/// The widths of vector that this processor has, in bytes, widest first. All give the same sums.
std::vector<int> vectorWidths();

struct Convolution {
    /// It states its output size, and has no dilation.
    math::Window window;
    int outputs = 0;
    /// Input channel c is summed in block c mod `blocks`.
    int blocks = 1;
    int vectorWidth = vectorWidths().front();
};

/// The truncated sums, before the bias. `input` is 1, C, H, W, and `weights` is outputs / 8, C, taps, 8. A channel
/// whose weights are all zero is not read.
Tensor convolve(const Tensor& input, const Tensor& weights, const Convolution& convolution);

} // namespace stagescope::chip

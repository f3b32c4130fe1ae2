#pragma once

#include "network/math/axes.h"

namespace stagescope::math {

Tensor softmax(const Tensor& input, std::int64_t axis);
Tensor logSoftmax(const Tensor& input, std::int64_t axis);

struct Lrn {
    /// {1} across channels, {2, 3} within one.
    Axes axes{1};
    std::int64_t size = 5;
    float alpha = 1, beta = 1, bias = 1;
};

/// x / (bias + alpha * the mean square in the window) ^ beta
Tensor lrn(const Tensor& input, const Lrn& options);

/// How epsilon keeps the divisor sqrt(s) from zero: sqrt(s + e), sqrt(s) + e, or sqrt(max(s, e)).
enum class Epsilon { InsideRoot, OutsideRoot, Floor };

/// Subtracts the mean over `axes`, and may divide by the standard deviation.
Tensor mvn(const Tensor& input, const Axes& axes, bool normalizeVariance, float epsilon,
           Epsilon mode = Epsilon::InsideRoot);
/// Divides by the L2 norm over `axes`. GRN is this over axis 1, with its bias as epsilon.
Tensor normalizeL2(const Tensor& input, const Axes& axes, float epsilon, Epsilon mode = Epsilon::InsideRoot);

} // namespace stagescope::math

#pragma once

#include "core/tensor.h"

#include <limits>

namespace stagescope {

constexpr double kUnknown = std::numeric_limits<double>::quiet_NaN();

/// How values differ from more trusted ones. A figure that cannot be given is NaN.
struct Metrics {
    /// The elements that were compared.
    std::int64_t count = 0;
    /// Relative L2 error, |values - trusted| / |trusted|; infinite if a value is not finite where the trusted one is.
    /// For boxes and indices it is taken after they have been matched.
    double error = kUnknown;
    double largestError = kUnknown;
    double cosine = kUnknown;
    /// The ranges of the finite values.
    double min = kUnknown, max = kUnknown;
    double trustedMin = kUnknown, trustedMax = kUnknown;
    /// These count only places where the trusted value is finite.
    std::int64_t infinities = 0, nans = 0;
    /// Values below FP16's smallest normal number, and zeros where the trusted value is not zero but as small as that.
    std::int64_t subnormals = 0, lostToZero = 0;

    /// 65504 over the largest trusted magnitude: below 1, the tensor does not fit in FP16.
    double headroom() const;
};

/// Gathers Metrics over one or more pairs of tensors.
class MetricsSum {
public:
    /// Both have the same number of elements. Places where `trusted` is NaN are left out.
    void add(const Tensor& values, const Tensor& trusted);
    Metrics result() const;

private:
    Metrics metrics_;
    double differenceSquares_ = 0, valueSquares_ = 0, trustedSquares_ = 0, products_ = 0;
};

Metrics measure(const Tensor& values, const Tensor& trusted);

} // namespace stagescope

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
    /// It is absolute if all trusted values are zero. Boxes are matched first.
    double error = kUnknown;
    double largestError = kUnknown;
    /// The mean of values - trusted.
    double meanError = kUnknown;
    double cosine = kUnknown;
    /// The ranges of the finite values.
    double min = kUnknown, max = kUnknown;
    double trustedMin = kUnknown, trustedMax = kUnknown;
    /// The root mean square of the trusted values.
    double trustedSize = kUnknown;
    /// These count only places where the trusted value is finite.
    std::int64_t infinities = 0, nans = 0;
    /// Values below FP16's smallest normal number, and zeros where the trusted value is not zero but as small as that.
    std::int64_t subnormals = 0, lostToZero = 0;

    bool finite() const { return infinities == 0 && nans == 0; }
    double peak() const;
    double trustedPeak() const;
    /// 65504 over the largest trusted magnitude: below 1, the tensor does not fit in FP16.
    double headroom() const;
};

/// Gathers Metrics over one or more pairs of tensors.
class MetricsSum {
public:
    /// Both have the same number of elements. Places where `trusted` is not finite are left out.
    void add(const Tensor& values, const Tensor& trusted);
    Metrics result() const;

private:
    void addOne(float value, float wanted);

    Metrics metrics_;
    double differences_ = 0, differenceSquares_ = 0, valueSquares_ = 0, trustedSquares_ = 0;
};

Metrics measure(const Tensor& values, const Tensor& trusted);

/// FP16 holds every whole number up to this, and beyond it only every second, then every fourth.
constexpr double kLargestWholeHalf = 2048;

/// Whether all its finite values are whole numbers.
bool areWhole(const Tensor& values);
/// How many values do not round to the trusted ones, where those are finite.
std::int64_t countUnequal(const Tensor& values, const Tensor& trusted);

/// The error, or more if a few elements are far off, which the error of a large tensor hides. 0 if unknown.
double damage(const Metrics& metrics);

} // namespace stagescope

#include "analysis/metrics.h"

#include "core/error.h"
#include "core/half.h"

#include <algorithm>
#include <cmath>

namespace stagescope {
namespace {

constexpr float kInfinity = std::numeric_limits<float>::infinity();

struct Range {
    float min = kInfinity, max = -kInfinity;

    void include(float value) {
        min = std::min(min, value);
        max = std::max(max, value);
    }
    void widen(double& lowest, double& highest) const {
        if (min > max)
            return;
        lowest = std::fmin(lowest, min);
        highest = std::fmax(highest, max);
    }
};

} // namespace

double Metrics::trustedPeak() const {
    return std::max(std::abs(trustedMin), std::abs(trustedMax));
}

double Metrics::headroom() const {
    return kHalfMax / trustedPeak();
}

void MetricsSum::add(const Tensor& values, const Tensor& trusted) {
    require(values.size() == trusted.size(), "{0} values cannot be compared with {1}", values.size(), trusted.size());
    const Tensor left = values.converted(Precision::FP32);
    const Tensor right = trusted.converted(Precision::FP32);
    const float* actual = left.values<float>().data();
    Metrics counts = metrics_;
    Range range, trustedRange, errorRange;
    double differenceSquares = 0, valueSquares = 0, trustedSquares = 0;
    for (const float wanted : right.values<float>()) {
        const float value = *actual++;
        if (!std::isfinite(wanted)) [[unlikely]]
            continue;
        ++counts.count;
        trustedRange.include(wanted);
        trustedSquares += double{wanted} * wanted;
        if (!std::isfinite(value)) [[unlikely]] {
            ++(std::isnan(value) ? counts.nans : counts.infinities);
            continue;
        }
        const float difference = std::abs(value - wanted);
        range.include(value);
        errorRange.include(difference);
        differenceSquares += double{difference} * difference;
        valueSquares += double{value} * value;
        // After a ReLU half of the values are zero, so these must not branch.
        counts.subnormals += int{value != 0} & int{std::abs(value) < kHalfMinNormal};
        counts.lostToZero += int{value == 0} & int{wanted != 0} & int{std::abs(wanted) < kHalfMinNormal};
    }
    metrics_ = counts;
    range.widen(metrics_.min, metrics_.max);
    trustedRange.widen(metrics_.trustedMin, metrics_.trustedMax);
    metrics_.largestError = std::fmax(metrics_.largestError, errorRange.max);
    differenceSquares_ += differenceSquares;
    valueSquares_ += valueSquares;
    trustedSquares_ += trustedSquares;
}

Metrics MetricsSum::result() const {
    if (metrics_.count == 0)
        return {};
    Metrics result = metrics_;
    if (!result.finite()) {
        result.error = result.largestError = kInfinity;
        return result;
    }
    result.error = std::sqrt(differenceSquares_ / (trustedSquares_ > 0 ? trustedSquares_ : 1));
    const double products = (valueSquares_ + trustedSquares_ - differenceSquares_) / 2;
    if (valueSquares_ > 0 && trustedSquares_ > 0)
        result.cosine = std::clamp(products / std::sqrt(valueSquares_ * trustedSquares_), -1.0, 1.0);
    return result;
}

Metrics measure(const Tensor& values, const Tensor& trusted) {
    MetricsSum sum;
    sum.add(values, trusted);
    return sum.result();
}

double damage(const Metrics& metrics) {
    constexpr double kSpikeWeight = 0.25;
    const double peak = metrics.trustedPeak();
    return std::fmax(metrics.error, peak > 0 ? kSpikeWeight * metrics.largestError / peak : 0);
}

} // namespace stagescope

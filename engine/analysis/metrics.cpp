#include "analysis/metrics.h"

#include "core/error.h"
#include "core/half.h"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace stagescope {
namespace {

constexpr float kInfinity = std::numeric_limits<float>::infinity();

// The compiler maps these to the vector unit of any processor.
constexpr int kLanes = 4;
using Floats = float __attribute__((vector_size(kLanes * sizeof(float))));
using Counts = int __attribute__((vector_size(kLanes * sizeof(int))));
/// Few enough values for FP32 sums to stay accurate.
constexpr std::size_t kBlock = 256;

Floats least(Floats left, Floats right) {
    return left < right ? left : right;
}

Floats most(Floats left, Floats right) {
    return left > right ? left : right;
}

Floats magnitude(Floats values) {
    return most(values, -values);
}

double total(Floats lanes) {
    return double{lanes[0]} + lanes[1] + lanes[2] + lanes[3];
}

void widen(double& lowest, double& highest, float low, float high) {
    if (!(low >= lowest))
        lowest = low;
    if (!(high <= highest))
        highest = high;
}

} // namespace

double Metrics::peak() const {
    return std::max(std::abs(min), std::abs(max));
}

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
    const std::span<const float> actual = left.values<float>();
    const std::span<const float> wanted = right.values<float>();
    for (std::size_t start = 0; start < actual.size(); start += kBlock) {
        const std::size_t end = std::min(start + kBlock, actual.size());
        if (end - start < kBlock || !addOrdinary(&actual[start], &wanted[start]))
            for (std::size_t index = start; index < end; ++index)
                addOne(actual[index], wanted[index]);
    }
}

/// Adds a whole block, unless it has values whose squares FP32 cannot hold.
bool MetricsSum::addOrdinary(const float* values, const float* trusted) {
    const Floats zero{};
    Floats signedDifferences{}, differences{}, squares{}, trustedSquares{}, largestError{};
    Floats low = zero + kInfinity, high = -low, trustedLow = low, trustedHigh = high;
    Counts subnormals{}, lostToZero{};
    for (std::size_t index = 0; index < kBlock; index += kLanes) {
        Floats value, wanted;
        std::memcpy(&value, values + index, sizeof(value));
        std::memcpy(&wanted, trusted + index, sizeof(wanted));
        signedDifferences += value - wanted;
        differences += (value - wanted) * (value - wanted);
        squares += value * value;
        trustedSquares += wanted * wanted;
        largestError = most(largestError, magnitude(value - wanted));
        low = least(low, value);
        high = most(high, value);
        trustedLow = least(trustedLow, wanted);
        trustedHigh = most(trustedHigh, wanted);
        // A true comparison is -1.
        subnormals -= (value != 0) & (magnitude(value) < kHalfMinNormal);
        lostToZero -= (value == 0) & (wanted != 0) & (magnitude(wanted) < kHalfMinNormal);
    }
    constexpr double kSmallestAccurateSum = 1e-20;
    const bool allZero = total(magnitude(trustedLow) + magnitude(trustedHigh)) == 0;
    if (!std::isfinite(total(differences + squares + trustedSquares)) ||
        (total(trustedSquares) < kSmallestAccurateSum && !allZero))
        return false;
    metrics_.count += kBlock;
    differences_ += total(signedDifferences);
    differenceSquares_ += total(differences);
    valueSquares_ += total(squares);
    trustedSquares_ += total(trustedSquares);
    for (int lane = 0; lane < kLanes; ++lane) {
        widen(metrics_.min, metrics_.max, low[lane], high[lane]);
        widen(metrics_.trustedMin, metrics_.trustedMax, trustedLow[lane], trustedHigh[lane]);
        metrics_.largestError = std::max<double>(largestError[lane], metrics_.largestError);
        metrics_.subnormals += subnormals[lane];
        metrics_.lostToZero += lostToZero[lane];
    }
    return true;
}

void MetricsSum::addOne(float value, float wanted) {
    if (!std::isfinite(wanted))
        return;
    ++metrics_.count;
    widen(metrics_.trustedMin, metrics_.trustedMax, wanted, wanted);
    trustedSquares_ += double{wanted} * wanted;
    if (!std::isfinite(value)) {
        ++(std::isnan(value) ? metrics_.nans : metrics_.infinities);
        return;
    }
    const double difference = std::abs(double{value} - wanted);
    widen(metrics_.min, metrics_.max, value, value);
    metrics_.largestError = std::max(difference, metrics_.largestError);
    differences_ += double{value} - wanted;
    differenceSquares_ += difference * difference;
    valueSquares_ += double{value} * value;
    metrics_.subnormals += value != 0 && std::abs(value) < kHalfMinNormal ? 1 : 0;
    metrics_.lostToZero += value == 0 && wanted != 0 && std::abs(wanted) < kHalfMinNormal ? 1 : 0;
}

Metrics MetricsSum::result() const {
    if (metrics_.count == 0)
        return {};
    Metrics result = metrics_;
    result.trustedSize = std::sqrt(trustedSquares_ / static_cast<double>(result.count));
    if (!result.finite()) {
        result.error = result.largestError = kInfinity;
        return result;
    }
    result.error = std::sqrt(differenceSquares_ / (trustedSquares_ > 0 ? trustedSquares_ : 1));
    result.meanError = differences_ / static_cast<double>(result.count);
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

bool areWhole(const Tensor& values) {
    const Tensor floats = values.converted(Precision::FP32);
    return std::ranges::none_of(floats.values<float>(), [](float value) { return value > std::floor(value); });
}

std::int64_t countUnequal(const Tensor& values, const Tensor& trusted) {
    const std::vector<float> actual = values.floats(), wanted = trusted.floats();
    std::int64_t count = 0;
    for (std::size_t index = 0; index < wanted.size(); ++index)
        count += std::isfinite(wanted[index]) && !(std::abs(actual.at(index) - wanted[index]) < 0.5F) ? 1 : 0;
    return count;
}

double damage(const Metrics& metrics) {
    constexpr double kSpikeWeight = 0.25;
    const double peak = metrics.trustedPeak();
    return std::fmax(metrics.error, peak > 0 ? kSpikeWeight * metrics.largestError / peak : 0);
}

} // namespace stagescope

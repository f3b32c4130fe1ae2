#include "analysis/metrics.h"

#include "core/error.h"
#include "core/half.h"
#include "network/math/parallel.h"
#include "network/math/vectors/loops.h"

#include <algorithm>
#include <cmath>

namespace stagescope {
namespace {

constexpr float kInfinity = std::numeric_limits<float>::infinity();
/// Fewer are summed in doubles.
constexpr std::int64_t kFewValues = 256;

void widen(double& lowest, double& highest, float low, float high) {
    if (!(low >= lowest))
        lowest = low;
    if (!(high <= highest))
        highest = high;
}

/// FP16 values are widened into `room`, which spares a copy of the whole tensor.
const float* floatsIn(const Tensor& values, std::int64_t start, std::int64_t count, std::vector<float>& room) {
    if (values.precision() == Precision::FP32)
        return values.values<float>().data() + start;
    room.resize(count);
    toFloat(values.values<Half>().data() + start, room.data(), room.size());
    return room.data();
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
    const Tensor left = values.precision() == Precision::FP16 ? values : values.converted(Precision::FP32);
    const Tensor right = trusted.converted(Precision::FP32);
    const std::span<const float> wanted = right.values<float>();
    const math::Loops& loops = *math::availableLoops().front();
    // Few enough values for FP32 sums to stay accurate.
    const std::int64_t block = std::int64_t{128} * loops.lanes, whole = std::ssize(wanted) / loops.lanes * loops.lanes;
    const auto lengthAt = [&](std::int64_t start) { return std::min(block, whole - start); };
    std::vector<math::Differences> blocks((whole + block - 1) / block);
    math::parallelFor(std::ssize(blocks), 2 * block, [&](std::int64_t begin, std::int64_t end) {
        std::vector<float> room;
        for (std::int64_t start = begin * block; start < end * block; start += block)
            blocks[start / block] =
                loops.differences(floatsIn(left, start, lengthAt(start), room), &wanted[start], lengthAt(start));
    });
    const auto addEach = [&](std::int64_t start, std::int64_t count) {
        std::vector<float> room;
        const float* actual = floatsIn(left, start, count, room);
        for (std::int64_t index = 0; index < count; ++index)
            addOne(actual[index], wanted[start + index]);
    };
    for (std::int64_t start = 0; start < whole; start += block) {
        const math::Differences& found = blocks[start / block];
        if (found.count == 0)
            continue;
        // FP32 cannot hold the squares of all values.
        constexpr double kSmallestAccurateSum = 1e-20;
        const bool allZero = found.trustedLow == 0 && found.trustedHigh == 0;
        if (whole < kFewValues || !std::isfinite(found.squares + found.valueSquares + found.trustedSquares) ||
            (found.trustedSquares < kSmallestAccurateSum && !allZero)) {
            addEach(start, lengthAt(start));
            continue;
        }
        metrics_.count += found.count;
        differences_ += found.sum;
        differenceSquares_ += found.squares;
        valueSquares_ += found.valueSquares;
        trustedSquares_ += found.trustedSquares;
        widen(metrics_.min, metrics_.max, found.low, found.high);
        widen(metrics_.trustedMin, metrics_.trustedMax, found.trustedLow, found.trustedHigh);
        metrics_.largestError = std::max<double>(found.largest, metrics_.largestError);
        metrics_.subnormals += found.subnormals;
        metrics_.lostToZero += found.lostToZero;
    }
    addEach(whole, std::ssize(wanted) - whole);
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

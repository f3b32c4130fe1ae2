#pragma once

#include "network/math/vectors/row_loops.h"

// The loop that measures how values differ from trusted ones.
namespace stagescope::math {
namespace {

[[gnu::always_inline]] inline Floats least(Floats left, Floats right) {
    return left < right ? left : right;
}

[[gnu::always_inline]] inline Floats most(Floats left, Floats right) {
    return left > right ? left : right;
}

[[gnu::always_inline]] inline Floats magnitudeOf(Floats values) {
    return (Floats)((Words)values & 0x7fffffff);
}

inline Differences differences(const float* values, const float* trusted, std::int64_t count) {
    Floats sum{}, squares{}, valueSquares{}, trustedSquares{}, largestError{};
    Floats low = all(Ending::kEndless), high = -low, trustedLow = low, trustedHigh = high;
    Words counted{}, subnormals{}, lostToZero{};
    // One comparison without sign finds magnitudes that are tiny but not zero.
    using Bits [[gnu::vector_size(sizeof(Words))]] = std::uint32_t;
    const Bits tinyLimit = (Bits)all(kHalfMinNormal) - 1;
    for (std::int64_t index = 0; index < count; index += kLanes) {
        const Floats given = load(trusted + index);
        const Words counts = magnitudeOf(given) < all(Ending::kEndless);
        const Floats value = (Floats)((Words)load(values + index) & counts), wanted = (Floats)((Words)given & counts);
        const Floats difference = value - wanted;
        // A true comparison is -1. All bits set are a NaN, which is never the least or the most.
        counted -= counts;
        const auto ranked = (Floats)((Words)value | ~counts), trustedRanked = (Floats)((Words)wanted | ~counts);
        sum += difference;
        squares += difference * difference;
        valueSquares += value * value;
        trustedSquares += wanted * wanted;
        largestError = most(largestError, magnitudeOf(difference));
        low = least(ranked, low);
        high = most(ranked, high);
        trustedLow = least(trustedRanked, trustedLow);
        trustedHigh = most(trustedRanked, trustedHigh);
        subnormals = (Bits)magnitudeOf(value) - 1 < tinyLimit ? subnormals + 1 : subnormals;
        const Floats lost = value == 0 ? magnitudeOf(wanted) : Floats{};
        lostToZero = (Bits)lost - 1 < tinyLimit ? lostToZero + 1 : lostToZero;
    }
    Differences found{.low = low[0], .high = high[0], .trustedLow = trustedLow[0], .trustedHigh = trustedHigh[0]};
    for (int lane = 0; lane < kLanes; ++lane) {
        found.sum += sum[lane];
        found.squares += squares[lane];
        found.valueSquares += valueSquares[lane];
        found.trustedSquares += trustedSquares[lane];
        found.largest = largestError[lane] > found.largest ? largestError[lane] : found.largest;
        found.low = low[lane] < found.low ? low[lane] : found.low;
        found.high = high[lane] > found.high ? high[lane] : found.high;
        found.trustedLow = trustedLow[lane] < found.trustedLow ? trustedLow[lane] : found.trustedLow;
        found.trustedHigh = trustedHigh[lane] > found.trustedHigh ? trustedHigh[lane] : found.trustedHigh;
        found.count += counted[lane];
        found.subnormals += subnormals[lane];
        found.lostToZero += lostToZero[lane];
    }
    return found;
}

} // namespace
} // namespace stagescope::math

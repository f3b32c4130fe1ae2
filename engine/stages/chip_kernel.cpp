#include "stages/chip_kernel.h"

#include "core/half.h"
#include "network/math/floats.h"
#include "network/math/parallel.h"

#include <algorithm>
#include <cmath>

namespace stagescope::chip {
namespace {

/// As truncated(), but with FP16's subnormals.
inline float truncatedToHalf(float value) {
    const bool subnormal = std::fabs(value) < kHalfMinNormal;
    const auto steps = static_cast<int>((subnormal ? value : 0) * 0x1p24F);
    return subnormal ? static_cast<float>(steps) * 0x1p-24F : truncated(value);
}

/// A factor of zero must not turn an infinity into NaN.
inline float floorOf(const Ending& how) {
    return how.below == 0 ? std::numeric_limits<float>::lowest() : -Ending::kEndless;
}

inline float atLeast(float value, float least) {
    return value < least ? least : value;
}

inline float clamped(float value, const Ending& how) {
    const float raised = atLeast(value, how.low);
    return raised > how.high ? how.high : raised;
}

STAGESCOPE_WIDE_VECTORS void finishTruncating(std::span<float> sums, Ending how) {
    const float floor = floorOf(how);
    for (float& value : sums) {
        // A float would round this sum before it is truncated.
        const auto biased = static_cast<float>(truncated(static_cast<double>(value) + how.bias));
        const float factor = biased < how.threshold ? how.below : how.above;
        value = clamped(truncatedToHalf(atLeast(truncatedToHalf(biased * how.scale), floor) * factor), how);
    }
}

STAGESCOPE_WIDE_VECTORS void finishExactly(std::span<float> sums, Ending how) {
    const float floor = floorOf(how);
    for (float& value : sums) {
        const float factor = value < how.threshold ? how.below : how.above;
        value = clamped(atLeast(value, floor) * factor * how.scale, how);
    }
}

STAGESCOPE_WIDE_VECTORS void addInSteps(const float* row, std::span<double> totals) {
    for (std::size_t x = 0; x < totals.size(); ++x)
        totals[x] += std::floor(row[x] * (1 << kFractionBits));
}

} // namespace

void finish(std::span<float> sums, Ending how) {
    finishTruncating(sums, how);
}

void finishUnrounded(std::span<float> sums, Ending how) {
    finishExactly(sums, how);
}

Tensor sumPool(const Tensor& input, const math::Window& window) {
    const std::int64_t channels = input.shape()[1], height = input.shape()[2], width = input.shape()[3];
    const std::int64_t rows = window.outputSize[0], columns = window.outputSize[1];
    const auto covered = [&](int axis, std::int64_t position, std::int64_t size) {
        const std::int64_t start = position * window.strides[axis] - window.padsBegin[axis];
        return std::pair(std::max<std::int64_t>(start, 0), std::min(start + window.kernel[axis], size));
    };
    const float* values = input.values<float>().data();
    Tensor result = math::newFloats({1, channels, rows, columns});
    float* sums = math::floatsOf(result);
    math::parallelFor(channels * rows, width * window.kernel[0], [&](std::int64_t begin, std::int64_t end) {
        std::vector<double> totals(width);
        for (std::int64_t row = begin; row < end; ++row) {
            std::ranges::fill(totals, 0.0);
            for (auto [y, bottom] = covered(0, row % rows, height); y < bottom; ++y)
                addInSteps(values + (row / rows * height + y) * width, totals);
            for (std::int64_t column = 0; column < columns; ++column) {
                double steps = 0;
                for (auto [x, right] = covered(1, column, width); x < right; ++x)
                    steps += totals[x];
                sums[row * columns + column] = static_cast<float>(truncated(steps * kStep));
            }
        }
    });
    return result;
}

} // namespace stagescope::chip

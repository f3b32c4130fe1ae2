#pragma once

#include "network/math/vectors/difference_loops.h"

// The loops that sum. Beyond what row_loops.h needs, the including file defines kRegisters, Doubles, and multiplyAdd().
//
// A positive sum whose last bit is 2^-11, and which is rounded towards zero, loses of each product just what the engine
// loses. A product of two FP16 numbers is exact, so it does not matter whether it is fused with the addition.
namespace stagescope::math {
namespace {

enum class Fold { Sum, SumInSteps, Maximum };

using HalfOfFloats [[gnu::vector_size(sizeof(Floats) / 2)]] = float;
using Longs [[gnu::vector_size(sizeof(Doubles))]] = std::int64_t;

[[gnu::always_inline]] inline Doubles truncated(Doubles values) {
    return (Doubles)((Longs)values & ~((std::int64_t{1} << 42) - 1));
}

[[gnu::always_inline]] inline void read(Floats& values, const float* from) {
    values = load(from);
}

[[gnu::always_inline]] inline void read(Doubles& values, const float* from) {
    values = loadWidened(from);
}

[[gnu::always_inline]] inline void store(float* to, Doubles values) {
    const auto narrow = __builtin_convertvector(values, HalfOfFloats);
    __builtin_memcpy(to, &narrow, sizeof narrow);
}

/// Some of a bundle's outputs at some vectors of positions, all held in registers.
template <Fold Kind, typename Real, int Width, int Outputs, int Vectors>
struct Tile {
    using Reals = std::conditional_t<sizeof(Real) == sizeof(float), Floats, Doubles>;
    using Sums = Reals[Outputs][Vectors];
    static constexpr std::int64_t kStep = sizeof(Reals) / sizeof(Real);
    static constexpr Real kStart =
        Kind == Fold::Sum       ? 0
        : Kind == Fold::Maximum ? std::numeric_limits<Real>::lowest()
                                : 1.5 * kEngineStep * (std::uint64_t{1} << (std::numeric_limits<Real>::digits - 1));

    [[gnu::always_inline]] static void addTerm(Sums& sums, const float* input, const Real* weights) {
        Reals values[Vectors];
#pragma GCC unroll 8
        for (int vector = 0; vector < Vectors; ++vector)
            read(values[vector], input + vector * kStep);
#pragma GCC unroll 8
        for (int output = 0; output < Outputs; ++output)
#pragma GCC unroll 8
            for (int vector = 0; vector < Vectors; ++vector) {
                Reals& sum = sums[output][vector];
                if constexpr (Kind == Fold::Maximum)
                    sum = sum < values[vector] ? values[vector] : sum;
                else
                    sum = multiplyAdd(values[vector], weights[output] - Reals{}, sum);
            }
    }

    [[gnu::always_inline]] static void addBlock(const Terms<Real>& terms, int block, const Positions& positions,
                                                std::int64_t first, int firstOutput) {
        Sums sums;
#pragma GCC unroll 24
        for (int index = 0; index < Outputs * Vectors; ++index)
            sums[index / Vectors][index % Vectors] = kStart - Reals{};
        const float* input = positions.input + first;
        const std::int64_t end = terms.blockEnds[block];
        for (std::int64_t term = block == 0 ? 0 : terms.blockEnds[block - 1]; term < end; ++term)
            addTerm(sums, input + positions.offsets[terms.sources[term]], terms.weights + term * Width + firstOutput);

        const std::int64_t stride = positions.sumStride;
        float* totals = positions.sums + firstOutput * stride + first;
#pragma GCC unroll 24
        for (int index = 0; index < Outputs * Vectors; ++index) {
            Reals sum = sums[index / Vectors][index % Vectors];
            float* total = totals + index / Vectors * stride + index % Vectors * kStep;
            if constexpr (Kind == Fold::SumInSteps) {
                Reals before = {};
                if (block > 0)
                    read(before, total);
                sum = truncated(before + truncated(sum - kStart));
            }
            store(total, sum);
        }
    }

    /// Only the engine's arithmetic has several blocks.
    static void run(const Terms<Real>& terms, const Positions& positions, std::int64_t first) {
        for (int firstOutput = 0; firstOutput < Width; firstOutput += Outputs)
            for (int block = 0; block < terms.blocks; ++block)
                addBlock(terms, block, positions, first, firstOutput);
    }
};

/// For so few positions that a vector of them would be nearly empty: the lanes are a bundle's outputs instead. The
/// terms are dealt out among several sums, so that no addition waits for the one before.
template <Fold Kind, int Count>
void foldAcross(const Terms<float>& terms, const Positions& positions) {
    using Outputs [[gnu::vector_size(kBundleWidth * sizeof(float))]] = float;
    using Bits [[gnu::vector_size(sizeof(Outputs))]] = std::int32_t;
    constexpr int kSums = 4;
    constexpr float kStart = Tile<Kind, float, 1, 1, 1>::kStart;
    constexpr std::int32_t kKept = Kind == Fold::SumInSteps ? ~0x1fff : ~0;
    Outputs totals[Count] = {};
    std::int64_t term = 0;
    for (int block = 0; block < terms.blocks; ++block) {
        Outputs sums[kSums][Count];
#pragma GCC unroll 8
        for (int index = 0; index < kSums * Count; ++index)
            sums[index / Count][index % Count] = kStart - Outputs{};
        for (const std::int64_t end = terms.blockEnds[block]; term < end;) {
#pragma GCC unroll 4
            for (int sum = 0; sum < kSums; ++sum) {
                if (term == end)
                    break;
                Outputs weights;
                __builtin_memcpy(&weights, terms.weights + term * kBundleWidth, sizeof weights);
                const float* input = positions.input + positions.offsets[terms.sources[term++]];
#pragma GCC unroll 2
                for (int position = 0; position < Count; ++position)
                    sums[sum][position] += weights * input[position];
            }
        }
#pragma GCC unroll 2
        for (int position = 0; position < Count; ++position) {
            const Outputs whole = ((sums[0][position] - kStart) + (sums[1][position] - kStart)) +
                                  ((sums[2][position] - kStart) + (sums[3][position] - kStart));
            totals[position] = (Outputs)((Bits)(totals[position] + (Outputs)((Bits)whole & kKept)) & kKept);
        }
    }
    for (int output = 0; output < kBundleWidth; ++output)
        store(positions.sums + output * positions.sumStride, Floats{totals[0][output], totals[Count - 1][output]});
}

template <Fold Kind, typename Real>
void foldSingly(const Terms<Real>& terms, const Positions& positions) {
    using Long = Tile<Kind, Real, 1, 1, 8>;
    std::int64_t first = 0;
    for (; first + 4 * Long::kStep < positions.count; first += 8 * Long::kStep)
        Long::run(terms, positions, first);
    if (first < positions.count)
        Tile<Kind, Real, 1, 1, 4>::run(terms, positions, first);
}

template <Fold Kind, typename Real>
void fold(const Terms<Real>& terms, const Positions& positions) {
    if (terms.width == 1)
        return foldSingly<Kind>(terms, positions);
    if constexpr (sizeof(Real) == sizeof(float))
        if (positions.count <= 2)
            return (positions.count == 1 ? foldAcross<Kind, 1> : foldAcross<Kind, 2>)(terms, positions);
    using Long = Tile<Kind, Real, kBundleWidth, kRegisters / 4, 3>;
    std::int64_t first = 0;
    for (; first + 2 * Long::kStep < positions.count; first += 3 * Long::kStep)
        Long::run(terms, positions, first);
    if (first + Long::kStep < positions.count)
        Tile<Kind, Real, kBundleWidth, kRegisters / 4, 2>::run(terms, positions, first);
    else if (first < positions.count)
        Tile<Kind, Real, kBundleWidth, kBundleWidth, 1>::run(terms, positions, first);
}

inline constexpr Loops kLoops{.lanes = kLanes,
                              .gather = gather,
                              .sum = fold<Fold::Sum, float>,
                              .maximum = foldSingly<Fold::Maximum, float>,
                              .finish = finish<false>,
                              .sumInSteps = fold<Fold::SumInSteps, float>,
                              .sumInStepsWidely = fold<Fold::SumInSteps, double>,
                              .finishTruncating = finish<true>,
                              .map = map,
                              .convert = convert,
                              .differences = differences};

} // namespace
} // namespace stagescope::math

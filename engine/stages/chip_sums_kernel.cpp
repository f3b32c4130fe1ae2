#include "stages/chip_sums_kernel.h"

#include "stages/chip_kernel.h"

#include <cfenv>
#include <cstring>

// A sum that starts at a large number, whose last bit is 2^-11, and is rounded downwards loses of each product just
// what the engine loses. A product of two FP16 numbers is exact, so it does not matter whether it is fused with the
// addition.
namespace stagescope::chip {
namespace {

using stages::kHwWeightLanes;

template <typename Real>
constexpr Real kStart = 1.5 * kStep*(std::uint64_t{1} << (std::numeric_limits<Real>::digits - 1));

template <typename Element, int Lanes>
struct VectorOf {
    using Type [[gnu::vector_size(Lanes * sizeof(Element))]] = Element;
};

/// The sums of some output channels at some vectors of positions, all held in registers.
template <typename Real, int Lanes, int Channels, int Vectors>
struct Tile {
    using Reals = typename VectorOf<Real, Lanes>::Type;
    using Floats = typename VectorOf<float, Lanes>::Type;
    using Bits = typename VectorOf<std::remove_const_t<decltype(kHalfBits<Real>)>, Lanes>::Type;
    using Sums = Reals[Channels][Vectors];

    [[gnu::always_inline]] static void addTerm(Sums& sums, const float* input, const Real* weights) {
        Reals values[Vectors];
#pragma GCC unroll 3
        for (std::ptrdiff_t vector = 0; vector < Vectors; ++vector) {
            Floats loaded;
            std::memcpy(&loaded, input + vector * Lanes, sizeof loaded);
            values[vector] = __builtin_convertvector(loaded, Reals);
        }
#pragma GCC unroll 8
        for (int channel = 0; channel < Channels; ++channel)
#pragma GCC unroll 3
            for (int vector = 0; vector < Vectors; ++vector)
                sums[channel][vector] += values[vector] * weights[channel];
    }

    [[gnu::always_inline]] static void truncate(Reals& values) {
        values = (Reals)((Bits)values & kHalfBits<Real>);
    }

    [[gnu::always_inline]] static void addBlock(Sums& totals, const Terms<Real>& terms, std::size_t begin,
                                                std::size_t end, const float* input, int firstChannel) {
        Sums sums;
#pragma GCC unroll 24
        for (int index = 0; index < Channels * Vectors; ++index)
            sums[index / Vectors][index % Vectors] = Reals{} + kStart<Real>;
        for (std::size_t term = begin; term < end; ++term)
            addTerm(sums, input + terms.offsets[term], &terms.weights[term * kHwWeightLanes + firstChannel]);
#pragma GCC unroll 24
        for (int index = 0; index < Channels * Vectors; ++index) {
            Reals block = sums[index / Vectors][index % Vectors] - kStart<Real>;
            truncate(block);
            truncate(totals[index / Vectors][index % Vectors] += block);
        }
    }

    [[gnu::always_inline]] static void run(const Terms<Real>& terms, const Positions& positions, std::int64_t first) {
        for (int firstChannel = 0; firstChannel < kHwWeightLanes; firstChannel += Channels) {
            Sums totals = {};
            std::size_t begin = 0;
            for (const std::size_t end : terms.blockEnds) {
                addBlock(totals, terms, begin, end, positions.input + first, firstChannel);
                begin = end;
            }
            for (int channel = 0; channel < Channels; ++channel)
                for (std::ptrdiff_t vector = 0; vector < Vectors; ++vector) {
                    const Floats narrow = __builtin_convertvector(totals[channel][vector], Floats);
                    std::memcpy(positions.sums + (firstChannel + channel) * positions.pitch + first + vector * Lanes,
                                &narrow, sizeof narrow);
                }
        }
    }
};

template <typename Real, int Bytes, int Channels>
[[gnu::always_inline]] inline void sumTiles(const Terms<Real>& terms, const Positions& positions) {
    constexpr std::int64_t kLanes = Bytes / sizeof(Real);
    std::int64_t first = 0;
    for (; first + 2 * kLanes < positions.count; first += 3 * kLanes)
        Tile<Real, kLanes, Channels, 3>::run(terms, positions, first);
    for (; first < positions.count; first += kLanes)
        Tile<Real, kLanes, kHwWeightLanes, 1>::run(terms, positions, first);
}

// These are not inlined, so that none of their arithmetic moves past a change of the rounding.
template <typename Real>
[[gnu::noinline]] void sumPortably(const Terms<Real>& terms, const Positions& positions) {
    sumTiles<Real, 16, 4>(terms, positions);
}

#ifdef __x86_64__
template <typename Real>
[[gnu::noinline, gnu::target("avx2,fma")]] void sumWithAvx2(const Terms<Real>& terms, const Positions& positions) {
    sumTiles<Real, 32, 4>(terms, positions);
}

template <typename Real>
[[gnu::noinline, gnu::target("avx512f")]] void sumWithAvx512(const Terms<Real>& terms, const Positions& positions) {
    sumTiles<Real, 64, 8>(terms, positions);
}
#endif

template <typename Real>
void sumDownwards(const Terms<Real>& terms, const Positions& positions, [[maybe_unused]] int vectorWidth) {
    auto* sum = sumPortably<Real>;
#ifdef __x86_64__
    if (vectorWidth > 16)
        sum = vectorWidth == 64 ? sumWithAvx512<Real> : sumWithAvx2<Real>;
#endif
    const int before = std::fegetround();
    std::fesetround(FE_DOWNWARD);
    sum(terms, positions);
    std::fesetround(before);
}

} // namespace

std::vector<int> vectorWidths() {
    std::vector<int> widths;
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx512f"))
        widths.push_back(64);
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"))
        widths.push_back(32);
#endif
    widths.push_back(16);
    return widths;
}

void sumProducts(const Terms<float>& terms, const Positions& positions, int vectorWidth) {
    sumDownwards(terms, positions, vectorWidth);
}

void sumProducts(const Terms<double>& terms, const Positions& positions, int vectorWidth) {
    sumDownwards(terms, positions, vectorWidth);
}

} // namespace stagescope::chip

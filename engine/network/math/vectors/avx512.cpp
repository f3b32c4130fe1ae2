#ifdef __x86_64__

#include "core/half.h"
#include "network/math/vectors/loops.h"

#include <algorithm>
#include <immintrin.h>
#include <utility>

// Only what is defined from here on uses these instructions, so no function of a library is compiled for them.
#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx512f,avx512bw,avx512dq,avx512vl"))), apply_to = function)
#else
#pragma GCC target("avx512f,avx512bw,avx512dq,avx512vl")
// GCC 12 takes the intrinsics' undefined operands for a mistake.
#pragma GCC diagnostic ignored "-Wuninitialized"
#endif

namespace stagescope::math {
namespace {

constexpr int kLanes = 16, kRegisters = 32;
using Floats [[gnu::vector_size(64)]] = float;
using Doubles [[gnu::vector_size(64)]] = double;
using Words [[gnu::vector_size(64)]] = std::int32_t;

__mmask16 firstLanes(int count) {
    return static_cast<__mmask16>((1U << count) - 1);
}

Floats load(const float* from) {
    return _mm512_loadu_ps(from);
}

Floats load(const Half* from) {
    return _mm512_cvtph_ps(_mm256_loadu_si256(reinterpret_cast<const __m256i*>(from)));
}

Doubles loadWidened(const float* from) {
    return _mm512_cvtps_pd(_mm256_loadu_ps(from));
}

Floats loadFirst(const float* from, int count) {
    return _mm512_maskz_loadu_ps(firstLanes(count), from);
}

Floats loadFirst(const Half* from, int count) {
    return _mm512_cvtph_ps(_mm256_maskz_loadu_epi16(firstLanes(count), from));
}

__m256i halvesOf(Floats values) {
    return _mm512_maskz_cvtps_ph(firstLanes(kLanes), values, _MM_FROUND_TO_NEAREST_INT);
}

void store(float* to, Floats values) {
    _mm512_storeu_ps(to, values);
}

void store(Half* to, Floats values) {
    _mm256_storeu_si256(reinterpret_cast<__m256i*>(to), halvesOf(values));
}

void storeFirst(float* to, Floats values, int count) {
    _mm512_mask_storeu_ps(to, firstLanes(count), values);
}

void storeFirst(Half* to, Floats values, int count) {
    _mm256_mask_storeu_epi16(to, firstLanes(count), halvesOf(values));
}

std::int32_t largest(Words values) {
    return _mm512_reduce_max_epi32((__m512i)values);
}

Floats multiplyAdd(Floats a, Floats b, Floats sum) {
    return _mm512_fmadd_ps(a, b, sum);
}

Doubles multiplyAdd(Doubles a, Doubles b, Doubles sum) {
    return _mm512_fmadd_pd(a, b, sum);
}

} // namespace
} // namespace stagescope::math

#include "network/math/vectors/sum_loops.h"

constinit const stagescope::math::Loops stagescope::math::kAvx512Loops = kLoops;

#ifdef __clang__
#pragma clang attribute pop
#endif
#endif

#ifdef __x86_64__

#include "core/half.h"
#include "network/math/vectors/loops.h"

#include <algorithm>
#include <immintrin.h>
#include <utility>

// Only what is defined from here on uses these instructions, so no function of a library is compiled for them.
#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2,fma,f16c"))), apply_to = function)
#else
#pragma GCC target("avx2,fma,f16c")
#endif

namespace stagescope::math {
namespace {

constexpr int kLanes = 8, kRegisters = 16;
using Floats [[gnu::vector_size(32)]] = float;
using Doubles [[gnu::vector_size(32)]] = double;
using Words [[gnu::vector_size(32)]] = std::int32_t;

Floats load(const float* from) {
    return _mm256_loadu_ps(from);
}

Floats load(const Half* from) {
    return _mm256_cvtph_ps(_mm_loadu_si128(reinterpret_cast<const __m128i*>(from)));
}

Doubles loadWidened(const float* from) {
    return _mm256_cvtps_pd(_mm_loadu_ps(from));
}

void store(float* to, Floats values) {
    _mm256_storeu_ps(to, values);
}

void store(Half* to, Floats values) {
    _mm_storeu_si128(reinterpret_cast<__m128i*>(to), _mm256_cvtps_ph(values, _MM_FROUND_TO_NEAREST_INT));
}

Floats multiplyAdd(Floats a, Floats b, Floats sum) {
    return _mm256_fmadd_ps(a, b, sum);
}

Doubles multiplyAdd(Doubles a, Doubles b, Doubles sum) {
    return _mm256_fmadd_pd(a, b, sum);
}

} // namespace
} // namespace stagescope::math

#include "network/math/vectors/lane_by_lane.h"
#include "network/math/vectors/sum_loops.h"

constinit const stagescope::math::Loops stagescope::math::kAvx2Loops = kLoops;

#ifdef __clang__
#pragma clang attribute pop
#endif
#endif

#include "core/half.h"

#include "core/tensor.h"

#include <algorithm>
#include <bit>
#include <cmath>

#if defined(__x86_64__)
#include <immintrin.h>
#endif

namespace stagescope {
namespace {

constexpr std::uint32_t kFloatInfinity = 0x7f800000;
constexpr std::uint32_t kExponentShift = (127 - 15) << 23;
constexpr Half kInfinity = 0x7c00;
constexpr Half kQuietNan = 0x7e00;
constexpr Half kLargest = 0x7bff;
constexpr Half kSmallestNormal = 0x0400;
constexpr int kDroppedBits = 13;

Half signOf(float value) {
    return std::signbit(value) ? 0x8000 : 0;
}

/// It has no branches, so that a loop over it is vectorised. The bits of magnitudes are in the order of their values.
[[gnu::always_inline]] inline Half constantHalfOf(float value) {
    constexpr auto kBitsOf = [](float number) { return std::bit_cast<std::int32_t>(number); };
    constexpr auto kInfinite = static_cast<std::int32_t>(kFloatInfinity);
    const std::int32_t magnitude = kBitsOf(std::fabs(value));
    // Half a step is added first, and the limits apply to that sum.
    const float halfStep = std::bit_cast<float>(magnitude & kInfinite) * 0x1p-11F;
    const std::int32_t raised = kBitsOf(std::fabs(value) + halfStep);
    auto bits = static_cast<std::int32_t>((raised - kExponentShift) >> kDroppedBits);
    bits = raised < kBitsOf(kHalfMinNormal) ? kSmallestNormal : bits;
    bits = raised < kBitsOf(kHalfMinNormal / 2) ? 0 : bits;
    bits = raised >= kBitsOf(kHalfMax) ? kLargest : bits;
    bits = magnitude == kInfinite ? kInfinity : bits;
    bits = magnitude > kInfinite ? kQuietNan : bits;
    return static_cast<Half>(bits | ((kBitsOf(value) >> 16) & 0x8000));
}

#if defined(__x86_64__)
constexpr std::size_t kLanes = 8;

/// Every processor with AVX2 has F16C, which not all compilers can ask for.
bool hasVectorConversion() {
    return __builtin_cpu_supports("avx2") != 0;
}

[[gnu::target("avx,f16c")]] std::size_t widenVectors(const Half* from, float* to, std::size_t count) {
    std::size_t done = 0;
    for (; done + kLanes <= count; done += kLanes)
        _mm256_storeu_ps(to + done, _mm256_cvtph_ps(_mm_loadu_si128(reinterpret_cast<const __m128i*>(from + done))));
    return done;
}

[[gnu::target("avx,f16c")]] std::size_t narrowVectors(const float* from, Half* to, std::size_t count) {
    std::size_t done = 0;
    for (; done + kLanes <= count; done += kLanes)
        _mm_storeu_si128(reinterpret_cast<__m128i*>(to + done),
                         _mm256_cvtps_ph(_mm256_loadu_ps(from + done), _MM_FROUND_TO_NEAREST_INT));
    return done;
}
#endif

} // namespace

float toFloat(Half value) {
    const std::uint32_t magnitude = value & 0x7fffU;
    float result = 0;
    if (magnitude >= kInfinity)
        result = std::bit_cast<float>(kFloatInfinity | (magnitude << kDroppedBits));
    else if (magnitude >= kSmallestNormal)
        result = std::bit_cast<float>((magnitude << kDroppedBits) + kExponentShift);
    else
        result = static_cast<float>(magnitude) * 0x1p-24F;
    return (value & 0x8000U) != 0 ? -result : result;
}

Half toHalf(float value) {
    const float magnitude = std::fabs(value);
    if (std::isnan(value))
        return signOf(value) | kQuietNan;
    if (magnitude < kHalfMinNormal)
        return signOf(value) | static_cast<Half>(std::lrint(magnitude * 0x1p24F));
    const std::uint32_t bits = std::bit_cast<std::uint32_t>(magnitude) - kExponentShift;
    const std::uint32_t rounded = (bits + 0xfff + ((bits >> kDroppedBits) & 1)) >> kDroppedBits;
    return signOf(value) | static_cast<Half>(std::min<std::uint32_t>(rounded, kInfinity));
}

Half toConstantHalf(float value) {
    return constantHalfOf(value);
}

Tensor toConstantHalf(const Tensor& tensor) {
    if (tensor.precision() == Precision::FP16)
        return tensor;
    const Tensor floats = tensor.converted(Precision::FP32);
    Tensor result = Tensor::uninitialized(Precision::FP16, tensor.shape());
    const std::span<const float> values = floats.values<float>();
    std::transform(values.begin(), values.end(), result.values<Half>().begin(),
                   [](float value) { return constantHalfOf(value); });
    return result;
}

void toFloat(const Half* from, float* to, std::size_t count) {
    std::size_t done = 0;
#if defined(__x86_64__)
    if (hasVectorConversion())
        done = widenVectors(from, to, count);
#endif
    for (; done < count; ++done)
        to[done] = toFloat(from[done]);
}

void toHalf(const float* from, Half* to, std::size_t count) {
    std::size_t done = 0;
#if defined(__x86_64__)
    if (hasVectorConversion())
        done = narrowVectors(from, to, count);
#endif
    for (; done < count; ++done)
        to[done] = toHalf(from[done]);
}

} // namespace stagescope

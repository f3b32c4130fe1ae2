#include "core/error.h"
#include "network/math/elementwise.h"
#include "network/math/exponentials.h"
#include "network/math/floats.h"
#include "network/math/parallel.h"
#include "network/math/widest.h"

#include <algorithm>
#include <cmath>
#include <numbers>

// NaN passes through every function here, so that damage stays visible downstream.
namespace stagescope::math {
namespace {

/// What a call into the maths library costs, beside reading a value.
constexpr std::int64_t kLibraryCost = 16, kExponentialCost = 4;

template <typename Function>
Tensor mapped(const Tensor& input, std::int64_t cost, Function function) {
    const Floats values(input);
    Tensor result = newFloats(input.shape());
    float* to = floatsOf(result);
    parallelFor(values.size(), cost, [&](std::int64_t begin, std::int64_t end) {
        withWidestVectors([&] { std::transform(values.data() + begin, values.data() + end, to + begin, function); });
    });
    return result;
}

[[gnu::always_inline]] inline float sigmoid(float x) {
    return 1 / (1 + static_cast<float>(exponential(-x)));
}

float softPlus(float x) {
    return x > 20 ? x : std::log1p(std::exp(x));
}

/// x tanh(log(1 + e^x)), without the logarithm.
[[gnu::always_inline]] inline float mish(float x) {
    const double power = exponential(x), grown = power * (power + 2);
    return x * static_cast<float>(grown / (grown + 2));
}

[[gnu::always_inline]] inline float hardSigmoid(float x) {
    return bounded(x + 3, 0.0F, 6.0F) / 6;
}

[[gnu::always_inline]] inline float gelu(float x) {
    return x / 2 * (1 + errorFunction(x / std::numbers::sqrt2_v<float>));
}

[[gnu::always_inline]] inline float geluByTanh(float x) {
    constexpr float kRootOfTwoOverPi = std::numbers::sqrt2_v<float> * std::numbers::inv_sqrtpi_v<float>;
    return x / 2 * (1 + hyperbolicTangent(kRootOfTwoOverPi * (x + 0.044715F * x * x * x)));
}

using Formula = float (*)(float);

Formula formulaOf(Unary operation) {
    // clang-format off
    switch (operation) {
    case Unary::Abs: return fabsf;
    case Unary::Sign: return [](float x) { return x > 0 ? 1 : x < 0 ? -1 : x; };
    case Unary::Floor: return floorf;
    case Unary::Ceiling: return ceilf;
    case Unary::RoundHalfToEven: return nearbyintf;
    case Unary::RoundHalfAway: return roundf;
    case Unary::Not: return [](float x) { return x == 0 ? 1.0F : 0.0F; };
    case Unary::Reciprocal: return [](float x) { return 1 / x; };
    case Unary::Sqrt: return sqrtf;
    case Unary::Log: return logf;
    case Unary::Sin: return sinf;
    case Unary::Cos: return cosf;
    case Unary::Tan: return tanf;
    case Unary::Asin: return asinf;
    case Unary::Acos: return acosf;
    case Unary::Atan: return atanf;
    case Unary::Sinh: return sinhf;
    case Unary::Cosh: return coshf;
    case Unary::Asinh: return asinhf;
    case Unary::Acosh: return acoshf;
    case Unary::Atanh: return atanhf;
    case Unary::SoftPlus: return softPlus;
    case Unary::SoftSign: return [](float x) { return x / (1 + std::abs(x)); };
    default: break;
    }
    // clang-format on
    throw CompileError(msg("there is no element-wise function number {0}", static_cast<int>(operation)));
}

} // namespace

Tensor unary(Unary operation, const Tensor& input) {
    // The usual activations get loops of their own, which use vectors.
    switch (operation) {
    case Unary::Negative:
        return mapped(input, 1, std::negate());
    case Unary::HSwish:
        return mapped(input, 1, [](float x) { return x * hardSigmoid(x); });
    case Unary::HSigmoid:
        return mapped(input, 1, [](float x) { return hardSigmoid(x); });
    case Unary::Exp:
        return mapped(input, kExponentialCost, [](float x) { return static_cast<float>(exponential(x)); });
    case Unary::Sigmoid:
        return mapped(input, kExponentialCost, [](float x) { return sigmoid(x); });
    case Unary::Tanh:
        return mapped(input, kExponentialCost, [](float x) { return hyperbolicTangent(x); });
    case Unary::Mish:
        return mapped(input, kExponentialCost, [](float x) { return mish(x); });
    case Unary::Erf:
        return mapped(input, kExponentialCost, [](float x) { return errorFunction(x); });
    case Unary::Gelu:
        return mapped(input, kExponentialCost, [](float x) { return gelu(x); });
    case Unary::GeluTanh:
        return mapped(input, kExponentialCost, [](float x) { return geluByTanh(x); });
    default:
        return mapped(input, kLibraryCost, formulaOf(operation));
    }
}

Tensor relu(const Tensor& input, float negativeSlope) {
    if (negativeSlope == 0)
        return mapped(input, 1, [](float x) { return x < 0 ? 0 : x; });
    return prelu(input, Tensor::fromFloats({}, {negativeSlope}));
}

Tensor clamp(const Tensor& input, float low, float high) {
    return mapped(input, 1, [=](float x) { return bounded(x, low, high); });
}

Tensor elu(const Tensor& input, float alpha) {
    return mapped(input, kExponentialCost, [=](float x) {
        const float negative = alpha * exponentialMinusOne(x);
        return x < 0 ? negative : x;
    });
}

Tensor swish(const Tensor& input, float beta) {
    return mapped(input, kExponentialCost, [=](float x) { return x * sigmoid(beta * x); });
}

Tensor power(const Tensor& input, float scale, float shift, float exponent) {
    if (exponent == 1)
        return mapped(input, 1, [=](float x) { return scale * x + shift; });
    if (exponent == 2)
        return mapped(input, 1, [=](float x) { return (scale * x + shift) * (scale * x + shift); });
    return mapped(input, kLibraryCost, [=](float x) { return std::pow(scale * x + shift, exponent); });
}

} // namespace stagescope::math

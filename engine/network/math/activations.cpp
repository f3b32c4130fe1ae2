#include "core/error.h"
#include "network/math/elementwise.h"
#include "network/math/floats.h"
#include "network/math/parallel.h"

#include <algorithm>
#include <cmath>
#include <numbers>

// NaN passes through every function here, so that damage stays visible downstream.
namespace stagescope::math {
namespace {

/// What a call into the maths library costs, beside reading a value.
constexpr std::int64_t kLibraryCost = 16;

template <typename Function>
Tensor mapped(const Tensor& input, std::int64_t cost, Function function) {
    const Floats values(input);
    Tensor result = newFloats(input.shape());
    float* to = floatsOf(result);
    parallelFor(values.size(), cost, [&](std::int64_t begin, std::int64_t end) {
        std::transform(values.data() + begin, values.data() + end, to + begin, function);
    });
    return result;
}

float bounded(float x, float low, float high) {
    const float raised = x < low ? low : x;
    return raised > high ? high : raised;
}

float sigmoid(float x) {
    return 1 / (1 + std::exp(-x));
}

float softPlus(float x) {
    return x > 20 ? x : std::log1p(std::exp(x));
}

float hardSigmoid(float x) {
    return bounded(x + 3, 0, 6) / 6;
}

float geluByTanh(float x) {
    constexpr float kRootOfTwoOverPi = std::numbers::sqrt2_v<float> * std::numbers::inv_sqrtpi_v<float>;
    return x / 2 * (1 + std::tanh(kRootOfTwoOverPi * (x + 0.044715F * x * x * x)));
}

using Formula = float (*)(float);

Formula formulaOf(Unary operation) {
    // clang-format off
    switch (operation) {
    case Unary::Abs: return fabsf;
    case Unary::Negative: return [](float x) { return -x; };
    case Unary::Sign: return [](float x) { return x > 0 ? 1 : x < 0 ? -1 : x; };
    case Unary::Floor: return floorf;
    case Unary::Ceiling: return ceilf;
    case Unary::RoundHalfToEven: return nearbyintf;
    case Unary::RoundHalfAway: return roundf;
    case Unary::Not: return [](float x) { return x == 0 ? 1.0F : 0.0F; };
    case Unary::Reciprocal: return [](float x) { return 1 / x; };
    case Unary::Sqrt: return sqrtf;
    case Unary::Exp: return expf;
    case Unary::Log: return logf;
    case Unary::Erf: return erff;
    case Unary::Sin: return sinf;
    case Unary::Cos: return cosf;
    case Unary::Tan: return tanf;
    case Unary::Asin: return asinf;
    case Unary::Acos: return acosf;
    case Unary::Atan: return atanf;
    case Unary::Sinh: return sinhf;
    case Unary::Cosh: return coshf;
    case Unary::Tanh: return tanhf;
    case Unary::Asinh: return asinhf;
    case Unary::Acosh: return acoshf;
    case Unary::Atanh: return atanhf;
    case Unary::Sigmoid: return sigmoid;
    case Unary::SoftPlus: return softPlus;
    case Unary::SoftSign: return [](float x) { return x / (1 + std::abs(x)); };
    case Unary::Mish: return [](float x) { return x * std::tanh(softPlus(x)); };
    case Unary::HSwish: return [](float x) { return x * hardSigmoid(x); };
    case Unary::HSigmoid: return hardSigmoid;
    case Unary::Gelu: return [](float x) { return x / 2 * (1 + std::erf(x / std::numbers::sqrt2_v<float>)); };
    case Unary::GeluTanh: return geluByTanh;
    }
    // clang-format on
    throw CompileError(msg("there is no element-wise function number {0}", static_cast<int>(operation)));
}

} // namespace

Tensor unary(Unary operation, const Tensor& input) {
    if (operation == Unary::Negative)
        return mapped(input, 1, std::negate());
    return mapped(input, kLibraryCost, formulaOf(operation));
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
    return mapped(input, kLibraryCost, [=](float x) { return x < 0 ? alpha * std::expm1(x) : x; });
}

Tensor swish(const Tensor& input, float beta) {
    return mapped(input, kLibraryCost, [=](float x) { return x * sigmoid(beta * x); });
}

Tensor power(const Tensor& input, float scale, float shift, float exponent) {
    if (exponent == 1)
        return mapped(input, 1, [=](float x) { return scale * x + shift; });
    return mapped(input, kLibraryCost, [=](float x) { return std::pow(scale * x + shift, exponent); });
}

} // namespace stagescope::math

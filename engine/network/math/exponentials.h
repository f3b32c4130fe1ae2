#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <numbers>

// The maths library's functions take one value at a time. These have no branches, so loops over them use vectors.
// They are right to nine digits, and so nearly always round to the same float as the library's. NaN passes through.
namespace stagescope::math {

template <typename Real>
[[gnu::always_inline]] inline Real bounded(Real x, Real low, Real high) {
    const Real raised = x < low ? low : x;
    return raised > high ? high : raised;
}

/// The coefficients start with that of the highest power.
template <typename... Lower>
[[gnu::always_inline]] inline double polynomial(double x, double sum, Lower... lower) {
    ((sum = sum * x + lower), ...);
    return sum;
}

/// Beyond what floats can hold, it stays at e^-200 and e^200.
[[gnu::always_inline]] inline double exponential(float value) {
    // Adding this leaves the nearest whole number in the last bits.
    constexpr double kRounder = 0x1.8p52;
    const double x = bounded(value, -200.0F, 200.0F);
    const double shifted = x * std::numbers::log2e + kRounder;
    const double rest = x - (shifted - kRounder) * std::numbers::ln2;
    return polynomial(rest, 1.0 / 40320, 1.0 / 5040, 1.0 / 720, 1.0 / 120, 1.0 / 24, 1.0 / 6, 0.5, 1.0, 1.0) *
           std::bit_cast<double>((std::bit_cast<std::uint64_t>(shifted) + 1023) << 52);
}

[[gnu::always_inline]] inline float exponentialMinusOne(float x) {
    const auto difference = static_cast<float>(exponential(x) - 1);
    return std::fabs(x) < 0x1p-24F ? x : difference;
}

[[gnu::always_inline]] inline float hyperbolicTangent(float x) {
    const double power = exponential(2 * x);
    const auto quotient = static_cast<float>((power - 1) / (power + 1));
    return std::fabs(x) < 0x1p-13F ? x : quotient;
}

/// Interpolates erf(x) / x at Chebyshev's points of x squared, up to 4, from where on it is 1 in floats.
[[gnu::always_inline]] inline float errorFunction(float value) {
    const double x = bounded(value, -4.0F, 4.0F);
    return static_cast<float>(
        x * polynomial(x * x / 8 - 1, -2.3753031180402e-04, 5.9559661687874e-04, -3.6323956313330e-04,
                       6.1991858787123e-04, -2.8438422047859e-03, 5.5719995174475e-03, -8.4450614774564e-03,
                       1.3912674173352e-02, -2.2530380781232e-02, 3.3214884654102e-02, -4.5753933771421e-02,
                       5.9856530477722e-02, -7.4728962266083e-02, 9.0211975838413e-02, -1.0771040125356e-01,
                       1.3167500462302e-01, -1.7657623355635e-01, 3.5353099633700e-01));
}

} // namespace stagescope::math

// The small numbers that keep a divisor, a root or a logarithm from zero.

#include "compiler/frontend/formulas/rules.h"

#include <algorithm>
#include <cmath>

namespace stagescope::rewrites::formulas {
namespace {

/// Whether a zero in it would give an infinity or NaN.
bool mustNotBeZero(Value value, int depth = 0) {
    constexpr int kDeepest = 8;
    return depth < kDeepest && std::ranges::any_of(value.readers(), [&](Value reader) {
               const float exponent = reader.is("Power") ? reader.input(1).uniform().value_or(0) : 0;
               if (reader.is("Log") || exponent < 0 || (reader.is("Divide") && reader.input(1) == value))
                   return true;
               const bool keepsZero = reader.is("Sqrt", "Reshape", "Squeeze", "Unsqueeze", "Transpose", "Broadcast",
                                                "Tile", "Convert", "Concat");
               return (keepsZero || (exponent > 0 && exponent <= 1)) && mustNotBeZero(reader, depth + 1);
           });
}

/// Unlike guarded(), it takes a Clamp with any upper bound.
Guarded lowerBoundOf(Value value) {
    return value.is("Clamp") ? Guarded{value.input(), value.attributes().real("min"), true} : guarded(value);
}

double upperBoundOf(Value value) {
    return value.is("Clamp") ? value.attributes().real("max") : std::numeric_limits<float>::max();
}

/// Whether FP16 would hold the argument's epsilon with an error of more than 3%.
bool losesEpsilon(Value argument) {
    const double epsilon = lowerBoundOf(argument).epsilon;
    return epsilon > 0 && epsilon < 16 * kLeastHalf;
}

/// A power of a guarded value that never stores that value. The Clamp serves even if the stage rounds its shift.
Value guardedPower(Editor& edit, Value argument, double exponent) {
    const Guarded guard = lowerBoundOf(argument);
    Value x = reshaped(edit, guard.x, argument.shape());
    if (guard.isFloor)
        x = clamped(edit, x, 0, upperBoundOf(argument));
    const double atZero = std::max(std::pow(guard.epsilon, exponent), kLeastHalf);
    const Value result = power(edit, x, 1, guard.isFloor ? 0 : guard.epsilon, exponent);
    return exponent > 0 ? clamped(edit, result, atZero) : clamped(edit, result, 0, atZero);
}

} // namespace

void raiseGuard(Editor& edit, Value value) {
    const Guarded guard = lowerBoundOf(value);
    // A Maximum holds its number as a constant, and those have no subnormals.
    const double least = value.is("Maximum") ? kHalfMinNormal : kLeastHalf;
    if (!(guard.epsilon > 0 && guard.epsilon < least) || !mustNotBeZero(value) ||
        edit.strikes(Fault::LostEpsilon, value))
        return;
    const auto epsilon = static_cast<float>(std::max(guard.epsilon, kLeastHalf));
    edit.because(msg("{0} guards against zero with {1}, which FP16 would lose, and now does so with {2}", value.name(),
                     static_cast<float>(guard.epsilon), epsilon),
                 value);
    const Value x = reshaped(edit, guard.x, value.shape());
    edit.replace(value, guard.isFloor ? clamped(edit, x, epsilon, upperBoundOf(value)) : power(edit, x, 1, epsilon));
}

void keepEpsilonInRoot(Editor& edit, Value root) {
    const Value argument = root.input();
    const float exponent = root.is("Sqrt") ? 0.5F : root.input(1).uniform().value_or(0);
    if (exponent == 0 || !(std::abs(exponent) < 1) || root.shape() != argument.shape() || !losesEpsilon(argument))
        return;
    const Guarded guard = lowerBoundOf(argument);
    const bool fits = exponent > 0 || (std::pow(guard.epsilon, exponent) <= kHalfMax && !guard.isFloor);
    if (!fits || edit.strikes(Fault::LostEpsilon, argument))
        return;
    edit.because(msg("FP16 would lose the epsilon before {0}, so one stage adds it and takes the root", root.name()),
                 root);
    edit.replace(root, guardedPower(edit, argument, exponent));
}

/// Here the epsilon decides the result at zero, so it cannot be raised. FP16 does hold a root of it.
void keepGuardOfLogarithm(Editor& edit, Value logarithm) {
    const Value argument = logarithm.input();
    if (!losesEpsilon(argument) || edit.strikes(Fault::LostEpsilon, argument))
        return;
    edit.because(msg("FP16 would lose the epsilon before {0}, so the logarithm is taken of a root", logarithm.name()),
                 logarithm);
    const double degree = std::ceil(std::log(lowerBoundOf(argument).epsilon) / std::log(kHalfMinNormal));
    edit.replace(logarithm, power(edit, edit.add("Log", {guardedPower(edit, argument, 1 / degree)}), degree));
}

} // namespace stagescope::rewrites::formulas

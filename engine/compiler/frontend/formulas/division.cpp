// Quotients and logarithms, and the small numbers that keep their arguments from zero.

#include "compiler/frontend/formulas/formulas.h"
#include "compiler/frontend/formulas/intervals.h"
#include "compiler/frontend/formulas/rules.h"

#include <algorithm>
#include <cmath>

namespace stagescope::rewrites {
namespace formulas {
namespace {

bool hasNoInverse(float number) {
    return number != 0 && std::abs(number) < 1 / kHalfMax;
}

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

} // namespace

void fuseQuotient(Editor& edit, Value product) {
    const auto [dividend, divisor] = quotientParts(product);
    if (!dividend || !inverseMayOverflow(dividend, divisor) || edit.strikes(Fault::OverflowingFormula, product))
        return;
    edit.because(msg("the inverse in {0} could overflow, so it divides", product.name()), product);
    edit.replace(product, reshaped(edit, edit.add("Divide", {dividend, divisor}), product.shape()));
}

/// Such a divisor is lost as a constant, and so is its inverse. Its dividend is small too, if the quotient fits.
void scaleTinyDivisor(Editor& edit, Value quotient) {
    const Value divisor = quotient.input(1);
    if (!divisor.isConstant() || !isFloating(quotient.precision()))
        return;
    std::vector<float> first = divisor.data().floats(), second = first;
    if (std::ranges::none_of(first, hasNoInverse) || edit.strikes(Fault::OverflowingFormula, quotient))
        return;
    edit.because(
        msg("FP16 does not hold the inverse of the divisor of {0}, so that is applied in two steps", quotient.name()),
        quotient);
    for (std::size_t index = 0; index < first.size(); ++index) {
        first[index] = hasNoInverse(second[index]) ? std::exp2(-std::floor(std::log2(std::abs(second[index])) / 2)) : 1;
        second[index] = 1 / (second[index] * first[index]);
    }
    Value result = quotient.input();
    for (const std::vector<float>& factors : {first, second})
        result = edit.addLegacy({}, "Eltwise", {result, edit.constant(Tensor::fromFloats(divisor.shape(), factors))},
                                {{"operation", "prod"}}, {quotient.shape()});
    edit.replace(quotient, result);
}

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

/// Here the epsilon decides the result at zero, so it cannot be raised. FP16 does hold a root of it.
void keepGuardOfLogarithm(Editor& edit, Value logarithm) {
    const Value argument = logarithm.input();
    const Guarded guard = lowerBoundOf(argument);
    if (!(guard.epsilon > 0 && guard.epsilon < kLeastHalf) || edit.strikes(Fault::LostEpsilon, argument))
        return;
    edit.because(msg("FP16 would lose the epsilon before {0}, so the logarithm is taken of a root", logarithm.name()),
                 logarithm);
    const double degree = std::ceil(std::log(guard.epsilon) / std::log(kHalfMinNormal));
    const double least = std::pow(guard.epsilon, 1 / degree);
    const Value x = reshaped(edit, guard.x, argument.shape());
    const Value root = guard.isFloor ? power(edit, clamped(edit, x, 0, upperBoundOf(argument)), 1, 0, 1 / degree)
                                     : power(edit, x, 1, guard.epsilon, 1 / degree);
    edit.replace(logarithm, power(edit, edit.add("Log", {clamped(edit, root, least)}), degree));
}

} // namespace formulas

bool inverseMayOverflow(Value dividend, Value divisor) {
    if (divisor.isConstant() || std::abs(dividend.uniform().value_or(0)) >= 1)
        return false;
    const formulas::Interval range = formulas::Intervals().of(divisor);
    return range.low < 1 / kHalfMax && range.high > -1 / kHalfMax;
}

} // namespace stagescope::rewrites

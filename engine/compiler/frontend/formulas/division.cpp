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

} // namespace formulas

bool inverseMayOverflow(Value dividend, Value divisor) {
    if (divisor.isConstant() || std::abs(dividend.uniform().value_or(0)) >= 1)
        return false;
    const formulas::Interval range = formulas::Intervals().of(divisor);
    return range.low < 1 / kHalfMax && range.high > -1 / kHalfMax;
}

} // namespace stagescope::rewrites

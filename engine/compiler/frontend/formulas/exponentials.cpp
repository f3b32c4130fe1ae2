// Powers of e overflow FP16 from 11.1 on, unless the largest exponent is subtracted first.

#include "compiler/frontend/formulas/rules.h"

#include <cmath>

namespace stagescope::rewrites::formulas {
namespace {

bool isBelowItsMaximum(Value x) {
    for (const auto& [y, term] : x.operands(x.is("Add") ? "Add" : "Subtract")) {
        const Value maximum = x.is("Add") ? term.without("Multiply", -1, 0) : term;
        if (y && beforeReshapes(beforeBroadcast(maximum)).through("ReduceMax") == y)
            return true;
    }
    return false;
}

/// The x of a sum of exp(x) that can overflow, or null.
Value summedExponents(Value sum) {
    const Value x = sum.through("ReduceSum").through("Exp");
    return x && sum.input(1).isConstant() && !isBelowItsMaximum(x) ? x : Value();
}

Value logSumOfPowers(Editor& edit, Value x, const Shape& axes) {
    const Value largest = reduced(edit, "ReduceMax", x, axes);
    const Value rest = reduced(edit, "ReduceSum", edit.add("Exp", {edit.add("Subtract", {x, largest})}), axes);
    return edit.add("Add", {edit.add("Log", {rest}), largest});
}

/// s / guard(s), for the sum s of the powers.
Value shareOfSum(Editor& edit, Value x, const Shape& axes, const Guarded& total) {
    const Value excess = power(edit, logSumOfPowers(edit, x, axes), 1, -std::log(total.epsilon));
    return total.isFloor ? edit.add("Exp", {clamped(edit, excess, -kHalfMax, 0)}) : edit.add("Sigmoid", {excess});
}

} // namespace

void fuseSoftmaxOfPowers(Editor& edit, Value root) {
    const auto [powers, divisor] = quotientParts(root);
    const Value summary = beforeBroadcast(divisor);
    const Guarded total = guarded(beforeReshapes(summary));
    const Value sum = beforeReshapes(total.x), x = summedExponents(sum);
    if (!x || powers.through("Exp") != x || x.shape() != root.shape())
        return;
    const Shape axes = reducedAxes(sum).value_or(Shape());
    if (!linesUp(summary, x, axes) || edit.strikes(Fault::OverflowingFormula, root))
        return;
    edit.because(msg("the layers that end in {0} compute one {1}", root.name(), "SoftMax"), root);
    const auto along = [&](Value values, std::int64_t axis) {
        return edit.add("SoftMax", {values}, {{"axis", std::to_string(axis)}});
    };
    const Value shares = axes.size() == 1
                             ? along(x, axes[0])
                             : withAxesJoined(edit, x, axes, Place::Last, [&](Value rows) { return along(rows, 3); });
    edit.replace(root, total.epsilon > 0 ? edit.add("Multiply", {shares, shareOfSum(edit, x, axes, total)}) : shares);
}

void shiftLogSumOfPowers(Editor& edit, Value logarithm) {
    const Value sum = beforeReshapes(logarithm.input()), x = summedExponents(sum);
    if (!x || edit.strikes(Fault::OverflowingFormula, logarithm))
        return;
    edit.because(msg("the powers in {0} could overflow, so the largest exponent is taken out", logarithm.name()),
                 logarithm);
    const Shape axes = reducedAxes(sum).value_or(Shape());
    edit.replace(logarithm, reshaped(edit, logSumOfPowers(edit, x, axes), logarithm.shape()));
}

} // namespace stagescope::rewrites::formulas

// Powers of e overflow FP16 from 11.1 on, unless the largest exponent is subtracted first.

#include "compiler/frontend/formulas/rules.h"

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

} // namespace

void fuseSoftmaxOfPowers(Editor& edit, Value root) {
    const auto [powers, divisor] = quotientParts(root);
    const Value summary = beforeBroadcast(divisor);
    const Guarded total = guarded(beforeReshapes(summary));
    const Value sum = beforeReshapes(total.x), x = summedExponents(sum);
    if (!x || powers.through("Exp") != x || x.shape() != root.shape() || total.epsilon >= kLeastHalf)
        return;
    const Shape axes = reducedAxes(sum).value_or(Shape());
    if (!linesUp(summary, x, axes) || edit.strikes(Fault::OverflowingFormula, root))
        return;
    edit.because(msg("the layers that end in {0} compute one {1}", root.name(), "SoftMax"), root);
    const auto along = [&](Value values, std::int64_t axis) {
        return edit.add("SoftMax", {values}, {{"axis", std::to_string(axis)}});
    };
    edit.replace(root, axes.size() == 1
                           ? along(x, axes[0])
                           : withAxesJoined(edit, x, axes, Place::Last, [&](Value rows) { return along(rows, 3); }));
}

void shiftLogSumOfPowers(Editor& edit, Value logarithm) {
    const Value sum = beforeReshapes(logarithm.input()), x = summedExponents(sum);
    if (!x || edit.strikes(Fault::OverflowingFormula, logarithm))
        return;
    edit.because(msg("the powers in {0} could overflow, so the largest exponent is taken out", logarithm.name()),
                 logarithm);
    const Shape axes = reducedAxes(sum).value_or(Shape());
    const Value largest = reduced(edit, "ReduceMax", x, axes);
    const Value rest = reduced(edit, "ReduceSum", edit.add("Exp", {edit.add("Subtract", {x, largest})}), axes);
    edit.replace(logarithm, reshaped(edit, edit.add("Add", {edit.add("Log", {rest}), largest}), logarithm.shape()));
}

} // namespace stagescope::rewrites::formulas

// Powers of e overflow FP16 from 11.1 on, unless the largest exponent is subtracted first.

#include "compiler/frontend/formulas/rules.h"

#include <algorithm>
#include <cmath>

namespace stagescope::rewrites::formulas {
namespace {

/// A sum of up to this many powers that are at most 1 fits FP16.
constexpr std::int64_t kMostPowers = 1 << 15;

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
    return x && sum.input(1).isConstant() &&
                   (!isBelowItsMaximum(x) || elementCount(x.shape()) > kMostPowers * elementCount(sum.shape()))
               ? x
               : Value();
}

/// Of powers that are at most 1.
Value logOfSum(Editor& edit, Value powers, const Shape& axes) {
    const std::int64_t count = lengthAlong(powers.shape(), axes);
    if (count <= kMostPowers)
        return edit.add("Log", {reduced(edit, "ReduceSum", powers, axes)});
    const double factor = std::exp2(std::ceil(std::log2(static_cast<double>(count) / kMostPowers)));
    const Value sum = reduced(edit, "ReduceSum", power(edit, powers, 1 / factor), axes);
    return power(edit, edit.add("Log", {sum}), 1, std::log(factor));
}

Value logSumOfPowers(Editor& edit, Value x, const Shape& axes) {
    const Value largest = reduced(edit, "ReduceMax", x, axes);
    return edit.add("Add", {logOfSum(edit, edit.add("Exp", {edit.add("Subtract", {x, largest})}), axes), largest});
}

/// The same where the largest power is 1, and the sum may be so near to that that FP16 would lose the rest.
Value logOfSumNearOne(Editor& edit, Value powers, const Shape& axes) {
    const Value ones = edit.add("Floor", {powers});
    const Value rest = edit.add("Add", {reduced(edit, "ReduceSum", edit.add("Subtract", {powers, ones}), axes),
                                        power(edit, reduced(edit, "ReduceSum", ones, axes), 1, -1)});
    // r / (1 + r / 2) is within 0.4% of log(1 + r) up to a quarter. Beyond that, a rounding of the sum is less.
    const Value small = edit.add("Divide", {rest, power(edit, rest, 0.5, 1)});
    const Value isLarge = edit.add("GreaterEqual", {rest, edit.scalar(0.25F, rest.precision())});
    return edit.add("Select", {isLarge, logOfSum(edit, powers, axes), small});
}

/// Whether some values are picked from it, as the best or as a loss. Those may all be near zero.
bool isPickedFrom(Value value, int depth = 0) {
    constexpr int kDeepest = 4;
    return std::ranges::any_of(value.readers(), [&](Value reader) {
        if (reader.is("TopK"))
            return !reader.readers().empty();
        return reader.is("ReduceMax", "MaxPool", "Gather", "GatherElements", "GatherND") ||
               (reader.is("Reshape", "Transpose", "Squeeze", "Unsqueeze", "Negative", "Multiply", "Convert") &&
                depth < kDeepest && isPickedFrom(reader, depth + 1));
    });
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

void spellOutLogSoftmax(Editor& edit, Value value) {
    const Value x = value.input();
    const Shape axes = longAxes(x.shape(), {value.attributes().integer("axis", 1)});
    const bool isPicked = isPickedFrom(value);
    if (axes.empty() || (!isPicked && lengthAlong(x.shape(), axes) <= kMostPowers) ||
        edit.strikes(isPicked ? Fault::BlurredLogarithm : Fault::OverflowingFormula, value))
        return;
    edit.because(msg("the sum of the powers in {0} is taken so that FP16 keeps its logarithm", value.name()), value);
    const Value shifted = edit.add("Subtract", {x, reduced(edit, "ReduceMax", x, axes)});
    const Value total = (isPicked ? logOfSumNearOne : logOfSum)(edit, edit.add("Exp", {shifted}), axes);
    edit.replace(value, edit.add("Subtract", {shifted, total}));
}

} // namespace stagescope::rewrites::formulas

// The device adds, multiplies and compares integers, and divides them with rounding towards zero.

#include "compiler/frontend/formulas/intervals.h"
#include "compiler/frontend/formulas/rules.h"

namespace stagescope::rewrites::formulas {
namespace {

bool holdsIndices(Value value) {
    const Precision type = value.precision();
    return type == Precision::I8 || type == Precision::I16 || type == Precision::I32 || type == Precision::I64;
}

Value truncatedQuotient(Editor& edit, Value dividend, Value divisor) {
    return edit.add("Divide", {dividend, divisor}, {{"m_pythondiv", "false"}});
}

Value bounded(Editor& edit, Value x, float low, float high) {
    return withNumber(edit, "Minimum", withNumber(edit, "Maximum", x, low), high);
}

} // namespace

void removeIntegerRounding(Editor& edit, Value rounding) {
    if (!rounding.is("Floor", "Ceiling", "Round") || !holdsIndices(rounding) ||
        edit.strikes(Fault::UnsupportedType, rounding))
        return;
    edit.because(msg("{0} changes nothing", rounding.name()), rounding);
    edit.replace(rounding, edit.reshape(rounding.input(), rounding.shape()));
}

void spellOutIntegerDivision(Editor& edit, Value value) {
    if (!value.is("Divide", "Mod", "FloorMod") || !holdsIndices(value))
        return;
    const Value dividend = value.input(0), divisor = value.input(1);
    const bool divides = value.is("Divide");
    Intervals intervals;
    const bool positiveDivisor = intervals.of(divisor).low >= 0;
    const bool roundsDown = (divides ? value.attributes().flag("m_pythondiv", false) : value.is("FloorMod")) &&
                            !(positiveDivisor && intervals.of(dividend).low >= 0);
    if (divides ? !roundsDown : edit.strikes(Fault::UnsupportedType, value))
        return;
    edit.because(msg("the device only divides integers towards zero, so {0} is spelt out", value.name()), value);
    const Value quotient = truncatedQuotient(edit, dividend, divisor);
    const Value rest = edit.add("Subtract", {dividend, edit.add("Multiply", {quotient, divisor})});
    if (!roundsDown)
        return edit.replace(value, rest);
    // -1 where the rest has the other sign than the divisor, and else 0.
    const Value step =
        bounded(edit, positiveDivisor ? rest : edit.add("Multiply", {rest, bounded(edit, divisor, -1, 1)}), -1, 0);
    edit.replace(value, divides ? edit.add("Add", {quotient, step})
                                : edit.add("Subtract", {rest, edit.add("Multiply", {step, divisor})}));
}

void spellOutIntegerMean(Editor& edit, Value mean) {
    const std::optional<Shape> axes = holdsIndices(mean) ? reducedAxes(mean) : std::nullopt;
    if (!axes || axes->empty() || edit.strikes(Fault::UnsupportedType, mean))
        return;
    edit.because(msg("{0} sums its integers, and divides the sum", mean.name()), mean);
    const Tensor count = Tensor::fromIntegers({}, {lengthAlong(mean.input().shape(), *axes)}, mean.precision());
    const Value sum = edit.add("ReduceSum", mean.inputs(), mean.attributes());
    edit.replace(mean, truncatedQuotient(edit, sum, edit.constant(count)));
}

} // namespace stagescope::rewrites::formulas

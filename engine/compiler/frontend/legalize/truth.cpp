#include "compiler/frontend/legalize/rules.h"

namespace stagescope::legalize {
namespace {

/// For the stages that neither take nor give integers. Truth values are integers, but an output takes them as FP16.
void computeInFloats(Editor& edit, Value value) {
    if (isFloating(value.precision()) || (isFloating(value.input().precision()) && onlyOutputsRead(value)) ||
        strikes(edit, Fault::UnsupportedType, value))
        return;
    Spelling spelling(edit, value, msg("the device computes {0} only in FP16", value.name()));
    const Term left = spelling.input(0).asReal(), right = spelling.input(1).asReal();
    const Term result = left.with(value.layer().type, right);
    edit.change(spelling.valueOf(result)).outputs[0].setPrecision(left.precision());
    spelling.replaceBy(result);
}

/// Of the comparisons, only Equal and GreaterEqual take integers.
void legalizeComparison(Editor& edit, Value value) {
    if (isFloating(value.input().precision()))
        return value.is("Less", "Greater") ? void() : computeInFloats(edit, value);
    if (value.is("GreaterEqual") || strikes(edit, Fault::UnsupportedType, value))
        return;
    Spelling spelling(edit, value,
                      msg("the device compares integers only by = and >=, so {0} is spelt out", value.name()));
    const Term left = spelling.input(0), right = spelling.input(1);
    if (value.is("NotEqual"))
        return spelling.replaceBy(negated(equal(left, right)));
    const Term atLeast = value.is("Less") ? left.with("GreaterEqual", right) : right.with("GreaterEqual", left);
    spelling.replaceBy(value.is("LessEqual") ? atLeast : negated(atLeast));
}

void spellOutXor(Editor& edit, Value value) {
    Spelling spelling(edit, value);
    spelling.replaceBy(spelling.input(0).with("LogicalXor", spelling.input(1)));
}

void spellOutAny(Editor& edit, Value value) {
    if (!value.input(1).isConstant() || strikes(edit, Fault::MissingLayer, value))
        return;
    Spelling spelling(edit, value);
    const Term falsehoods = equal(spelling.input(), spelling.input().number(0));
    spelling.replaceBy(negated(falsehoods.reduced("ReduceLogicalAnd", value.input(1).integers())));
}

void spellOutIsNan(Editor& edit, Value value) {
    Spelling spelling(edit, value);
    spelling.replaceBy(negated(equal(spelling.input(), spelling.input())));
}

/// The device's constants cannot be infinite, but no other number above 1 is its own half.
Term isInfinity(Term x) {
    return both(x.with("Greater", 1), equal(x, x * 0.5));
}

void spellOutIsInfinite(Editor& edit, Value value) {
    const bool above = value.attributes().flag("detect_positive", true);
    const bool below = value.attributes().flag("detect_negative", true);
    Spelling spelling(edit, value);
    const Term x = spelling.input();
    spelling.replaceBy(above || below ? isInfinity(above && below ? absolute(x) : x * (above ? 1 : -1)) : less(x, x));
}

void spellOutIsFinite(Editor& edit, Value value) {
    Spelling spelling(edit, value);
    const Term x = spelling.input();
    spelling.replaceBy(both(equal(x, x), negated(isInfinity(absolute(x)))));
}

} // namespace

Rules truthRules() {
    return {
        {"Greater", legalizeComparison},
        {"GreaterEqual", legalizeComparison},
        {"Less", legalizeComparison},
        {"LessEqual", legalizeComparison},
        {"NotEqual", legalizeComparison},
        {"IsFinite", spellOutIsFinite},
        {"IsInf", spellOutIsInfinite},
        {"IsNaN", spellOutIsNan},
        {"LogicalOr", computeInFloats},
        {"LogicalXor", computeInFloats},
        {"ReduceLogicalOr", spellOutAny},
        {"ReduceOr", spellOutAny},
        {"Xor", spellOutXor},
    };
}

} // namespace stagescope::legalize

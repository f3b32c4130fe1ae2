// Whole numbers that a network keeps in floats. FP16 holds them only up to 2048, and the device's integers to 2^31.

#include "compiler/frontend/formulas/intervals.h"
#include "compiler/frontend/formulas/rules.h"

#include <algorithm>
#include <cmath>

namespace stagescope::rewrites::formulas {
namespace {

using enum Precision;

/// Builds the integer twins of whole values, for one rewrite.
class Integers {
public:
    explicit Integers(Editor& edit) : edit_(edit) {}

    Interval range(Value value) { return intervals_.of(value); }

    /// Says whether to go on, and if so gives the reason.
    bool takeOver(Value root) {
        if (edit_.strikes(Fault::InexactInteger, root))
            return false;
        edit_.because(msg("{0} works on whole numbers, which stay exact as integers", root.name()), root);
        return true;
    }

    Value twinOf(Value value) {
        if (!twins_.contains(value.port())) {
            const Value twin = built(value);
            twins_[value.port()] = twin;
        }
        return twins_[value.port()];
    }

    /// The same layer, on the twins of these inputs.
    Value repeated(Value value, const std::vector<int>& operands) {
        if (value.is("ReLU"))
            return withNumber(edit_, "Maximum", twinOf(value.input()), 0);
        if (value.is("Clamp")) {
            const Value raised = withNumber(edit_, "Maximum", twinOf(value.input()), bound(value, "min"));
            return withNumber(edit_, "Minimum", raised, bound(value, "max"));
        }
        std::vector<Value> inputs = value.inputs();
        for (const int index : operands)
            inputs[index] = twinOf(inputs[index]);
        return edit_.add(value.layer().type, inputs, value.attributes(), value.layer().opset)
            .sibling(value.port().index);
    }

private:
    static float bound(Value clamp, const char* key) { return std::clamp(clamp.attributes().real(key), -2e9F, 2e9F); }

    Value built(Value value) {
        if (value.precision() == I32)
            return value;
        if (value.isConstant())
            return edit_.constant(value.data().converted(I32));
        if (!isFloating(value.precision()))
            return converted(edit_, value, I32);
        const Value source = value.through("Convert");
        if (source && (!range(value).exact || source.precision() == I32 || source.precision() == I64))
            return twinOf(source);
        return range(value).exact ? converted(edit_, value, I32) : repeated(value, wholeOperands(value));
    }

    Editor& edit_;
    Intervals intervals_;
    std::map<PortId, Value> twins_;
};

/// A quotient of whole numbers.
struct Fraction {
    Value dividend;
    /// Null if the dividend is multiplied by numerator / denominator.
    Value divisor;
    float numerator = 1, denominator = 1;
};

/// Converters write a constant divisor as its inverse. In FP16 that is a fraction of its own, over a power of 2.
std::optional<Fraction> timesFraction(Value x, float factor, double largest) {
    const float inverse = std::round(1 / factor), size = std::abs(inverse);
    if (size > 1 && size < 0x1p24F && std::abs(1 / factor - inverse) <= size * 0x1p-22F)
        return Fraction{x, {}, 1, inverse};
    for (int bits = 1; bits <= 24 && factor != std::floor(factor); ++bits)
        if (const float numerator = std::ldexp(factor, bits); numerator == std::floor(numerator))
            return std::abs(numerator) * largest < 0x1p31
                       ? std::optional(Fraction{x, {}, numerator, std::ldexp(1.0F, bits)})
                       : std::nullopt;
    return std::nullopt;
}

std::optional<Fraction> fractionOf(Integers& integers, Value value) {
    if (!value.is("Divide", "Multiply") || !isFloating(value.precision()))
        return std::nullopt;
    const auto [dividend, divisor] = quotientParts(value);
    const auto [x, factor] = value.withConstant("Multiply");
    const Interval range = integers.range(dividend ? dividend : x);
    if (!range.whole || (!range.counted && range.exact))
        return std::nullopt;
    if (!dividend)
        return timesFraction(x, factor.uniform().value_or(1), range.magnitude());
    return integers.range(divisor).whole ? std::optional(Fraction{dividend, divisor}) : std::nullopt;
}

Value divisorOf(Editor& edit, Integers& integers, const Fraction& fraction) {
    return fraction.divisor ? integers.twinOf(fraction.divisor) : edit.scalar(fraction.denominator, I32);
}

Value divided(Editor& edit, Value dividend, Value divisor, bool roundsDown) {
    return edit.add("Divide", {dividend, divisor}, {{"m_pythondiv", roundsDown ? "true" : "false"}});
}

bool castsToIndex(Value value) {
    return value.is("Convert") && (value.precision() == I32 || value.precision() == I64) &&
           isFloating(value.input().precision());
}

void divideInIntegers(Editor& edit, Value rounding) {
    if (!rounding.is("Floor", "Ceiling") && !castsToIndex(rounding))
        return;
    Integers integers(edit);
    const std::optional<Fraction> fraction = fractionOf(integers, beforeReshapes(rounding.input()));
    if (!fraction || !integers.takeOver(rounding))
        return;
    const auto mirrored = [&](Value x) { return rounding.is("Ceiling") ? withNumber(edit, "Multiply", x, -1) : x; };
    Value dividend = mirrored(integers.twinOf(fraction->dividend));
    if (fraction->numerator != 1)
        dividend = withNumber(edit, "Multiply", dividend, fraction->numerator);
    const Value quotient = divided(edit, dividend, divisorOf(edit, integers, *fraction), !rounding.is("Convert"));
    edit.replace(rounding, inTypeOf(edit, rounding, reshaped(edit, mirrored(quotient), rounding.shape())));
}

void castExactly(Editor& edit, Value cast) {
    if (!castsToIndex(cast))
        return;
    Integers integers(edit);
    const Interval range = integers.range(cast.input());
    if (range.whole && !range.exact && integers.takeOver(cast))
        edit.replace(cast, converted(edit, integers.twinOf(cast.input()), cast.precision()));
}

/// In these layers a small error of a large operand is a large error of the result.
void combineInIntegers(Editor& edit, Value value) {
    const bool sums = value.is("ReduceSum"), remains = value.is("Mod", "FloorMod");
    if (!sums && !remains &&
        !value.is("Add", "Subtract", "Equal", "NotEqual", "Less", "LessEqual", "Greater", "GreaterEqual"))
        return;
    if (!isFloating(value.input().precision()))
        return;
    Integers integers(edit);
    const Interval left = integers.range(value.input());
    if (!left.whole || !integers.range(value).whole)
        return;
    const Interval right = sums ? left : integers.range(value.input(1));
    // A sum would run as an average times the count, which is not whole.
    const bool suffers = sums || !left.exact || !right.exact;
    if (!right.whole || !suffers || !(remains || left.counted || right.counted) || !integers.takeOver(value))
        return;
    edit.replace(value, inTypeOf(edit, value, integers.repeated(value, sums ? std::vector{0} : std::vector{0, 1})));
}

/// An index that FP16 cannot hold at all may still have a quotient that it can.
void divideLargeIndex(Editor& edit, Value value) {
    Integers integers(edit);
    const std::optional<Fraction> fraction = fractionOf(integers, value);
    if (!fraction || (fraction->divisor && !fraction->divisor.uniform()))
        return;
    const double size = integers.range(fraction->dividend).magnitude();
    const double divisor = fraction->divisor.uniform().value_or(fraction->denominator / fraction->numerator);
    if (size <= kHalfMax || std::isinf(size) || divisor == 0 || !integers.takeOver(value))
        return;
    const double unit = std::exp2(std::ceil(std::log2(size / kExactInHalf)));
    const Value index = integers.twinOf(fraction->dividend), step = edit.scalar(static_cast<float>(unit), I32);
    const Value steps = inTypeOf(edit, value, divided(edit, index, step, false));
    const Value rest = inTypeOf(edit, value, edit.add("Mod", {index, step}));
    const Value sum = edit.add("Add", {steps, power(edit, rest, 1 / unit)});
    edit.replace(value, reshaped(edit, power(edit, sum, unit / divisor), value.shape()));
}

} // namespace

void keepWholeNumbers(Editor& edit) {
    edit.sweep({{"", divideInIntegers}, {"Convert", castExactly}, {"", combineInIntegers}});
    edit.sweep({{"Divide", divideLargeIndex}, {"Multiply", divideLargeIndex}});
}

} // namespace stagescope::rewrites::formulas

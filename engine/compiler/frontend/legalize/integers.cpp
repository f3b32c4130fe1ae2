#include "compiler/frontend/formulas/intervals.h"
#include "compiler/frontend/formulas/pieces.h"
#include "compiler/frontend/legalize/rules.h"
#include "core/text.h"

#include <algorithm>
#include <cmath>

namespace stagescope::legalize {
namespace {

using enum Precision;

bool givesIntegers(const Editor& edit, Value value) {
    return !isFloating(value.precision()) && value.precision() != Q78 && !value.layer().isLegacy() &&
           !strikes(edit, Fault::UnsupportedType, value);
}

Message takesNoIntegers(Value value) {
    return msg("the device's {0} takes no integers, so {1} is spelt out", value.layer().type, value.name());
}

void spellOutBounds(Editor& edit, Value value) {
    if (!givesIntegers(edit, value))
        return;
    constexpr float kLargest = 0x1p31F - 128;
    Spelling spelling(edit, value, takesNoIntegers(value));
    const Term raised =
        spelling.input().with("Maximum", std::max(std::ceil(value.attributes().real("min", 0)), -kLargest));
    spelling.replaceBy(value.is("Clamp")
                           ? raised.with("Minimum", std::min(std::floor(value.attributes().real("max")), kLargest))
                           : raised);
}

void spellOutSquaredDifference(Editor& edit, Value value) {
    if (!givesIntegers(edit, value))
        return;
    Spelling spelling(edit, value, takesNoIntegers(value));
    const Term difference = spelling.input(0) - spelling.input(1);
    spelling.replaceBy(difference * difference);
}

/// By squaring, for each of the bits that an exponent of a 32-bit integer can have.
void spellOutPower(Editor& edit, Value power) {
    if (!givesIntegers(edit, power))
        return;
    constexpr int kBits = 5;
    Spelling spelling(edit, power, takesNoIntegers(power));
    Term square = spelling.input(), exponent = spelling.input(1).converted(square.precision()), product;
    const auto isAll = [&](Term term, float number) { return spelling.valueOf(term).uniform() == number; };
    for (int bit = 0; bit < kBits && !isAll(exponent, 0); ++bit, square = square * square) {
        const Term half = exponent / exponent.number(2), odd = exponent - half * 2;
        exponent = half;
        if (isAll(odd, 0))
            continue;
        const Term factor = isAll(odd, 1) ? square : selected(equal(odd, odd.number(0)), square.number(1), square);
        product = product ? product * factor : factor;
    }
    spelling.replaceBy((product ? product : square * 0 + 1).broadcast(power.shape()));
}

/// Numbers that FP16 holds, and that put the best `count` values along the axis in the same order. Null if finding
/// them would take too much memory.
Term standingsOf(Term x, std::int64_t axis, std::int64_t count, bool largest) {
    constexpr std::int64_t kMostPairs = 1 << 22;
    if (count == 1)
        return equal(x, x.reduced(largest ? "ReduceMax" : "ReduceMin", {axis})).asReal() * (largest ? 1 : -1);
    const math::AroundAxis around(x.shape(), axis);
    if (x.count() * around.size > kMostPairs)
        return {};
    const Term own = x.reshaped({around.outer, around.size, 1, around.inner});
    const Term beaten = own.with("GreaterEqual", x.reshaped({around.outer, 1, around.size, around.inner}));
    return beaten.converted(I32).reduced("ReduceSum", {2}).asReal().reshaped(x.shape());
}

/// The stage ranks only FP16, in which integers above 2048 would tie.
void rankInFloats(Editor& edit, Value topK) {
    if (!topK.input(1).isConstant() || !givesIntegers(edit, topK))
        return;
    const bool fits = rewrites::formulas::Intervals().of(topK.input()).magnitude() <= rewrites::formulas::kExactInHalf;
    Spelling spelling(edit, topK, msg("the device computes {0} only in FP16", topK.name()));
    const Term x = spelling.input();
    const std::int64_t axis = x.axis(topK.attributes().integer("axis", -1));
    const bool largest = equalsIgnoringCase(topK.attributes().text("mode", "max"), "max");
    const Term standings = fits ? x.asReal() : standingsOf(x, axis, topK.shape()[axis], largest);
    if (!standings) {
        edit.change(topK).refusal = msg("the stick ranks only in FP16, which holds integers exactly up to 2048");
        return;
    }
    const Term best = standings.then("TopK", {spelling.input(1)}, topK.attributes(), topK.layer().opset);
    const Term places = best.sibling(1);
    spelling.replaceBy(Terms{fits ? best : x.then("GatherElements", {places}, {attribute("axis", axis)}, 6), places});
}

/// FP16 would not hold large indices.
void repeatByGathering(Editor& edit, Value value) {
    if (value.input().shape() == value.shape() || value.input(2) || !value.input(1).isConstant() ||
        !givesIntegers(edit, value))
        return;
    Spelling spelling(edit, value, takesNoIntegers(value));
    Term x = spelling.input().widened(value.rank());
    for (std::int64_t axis = 0; axis < value.rank(); ++axis) {
        const std::int64_t size = x.size(axis);
        if (size != value.shape()[axis])
            x = x.gathered(axis, x.indices({value.shape()[axis]}, [&](std::int64_t index) { return index % size; }));
    }
    spelling.replaceBy(x);
}

void reverseInFloats(Editor& edit, Value value) {
    if (isFloating(value.input(1).precision()) || strikes(edit, Fault::UnsupportedType, value))
        return;
    Spelling spelling(edit, value, msg("the device takes the lengths of {0} in FP16", value.name()));
    edit.setInput(value, 1, spelling.valueOf(spelling.input(1).asReal()));
}

} // namespace

Rules integerRules() {
    return {
        {"Broadcast", repeatByGathering},
        {"Tile", repeatByGathering},
        {"Clamp", spellOutBounds},
        {"ReLU", spellOutBounds},
        {"Power", spellOutPower},
        {"ReverseSequence", reverseInFloats},
        {"SquaredDifference", spellOutSquaredDifference},
        {"TopK", rankInFloats},
    };
}

} // namespace stagescope::legalize

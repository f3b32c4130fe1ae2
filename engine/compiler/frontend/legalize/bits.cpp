// The device has no operations on bits, so integer division takes the numbers apart.

#include "compiler/frontend/legalize/rules.h"
#include "network/math/elementwise.h"

#include <algorithm>
#include <cmath>

namespace stagescope::legalize {
namespace {

using enum Precision;

/// Without the sign. Floats are bytes that an earlier rule has widened.
int bitsOf(Precision type) {
    return type == Bool ? 1 : isFloating(type) ? 8 : std::min(8 * static_cast<int>(sizeOf(type)), 31);
}

/// `Combine` works on zeros and ones.
template <Term (*Combine)(Term, Term)>
Term bitByBit(Spelling& layer) {
    // The sign's own weight, -2³¹, has no opposite, so it is applied in halves.
    constexpr double kHalfOfSign = 1 << 30;
    const Shape shape = math::broadcastShape(layer.input(0).shape(), layer.input(1).shape());
    const auto line = [&](Term x) { return x.converted(I32).broadcast(shape).reshaped({1, 1, elementCount(shape)}); };
    const Term left = line(layer.input(0)), right = line(layer.input(1));
    const bool hasSign = layer.input().hasSign() && !layer.input().isFloating();
    const Term weights = left.table({1, hasSign ? 31 : bitsOf(layer.input().precision()), 1},
                                    [](std::int64_t bit) { return std::exp2(static_cast<double>(bit)); });
    const auto signOf = [](Term x) { return x.with("Minimum", 0).with("Maximum", -1) * -1; };
    const auto bits = [&](Term x) {
        const Term half = hasSign ? signOf(x) * kHalfOfSign : Term();
        const Term shifted = (hasSign ? x + half + half : x) / weights;
        return shifted - shifted / x.number(2) * 2;
    };
    const Term sum = (Combine(bits(left), bits(right)) * weights).reduced("ReduceSum", {1});
    if (!hasSign)
        return sum;
    const Term half = Combine(signOf(left), signOf(right)) * -kHalfOfSign;
    return sum + half + half;
}

Term either(Term a, Term b) {
    return a.with("Maximum", b);
}

Term justOne(Term a, Term b) {
    return either(a, b) - a * b;
}

Term inverted(Spelling& layer) {
    const Precision type = layer.input().precision();
    require(type != U32 && type != U64, "the stick's integers do not hold its results");
    const Term x = layer.input().converted(I32);
    if (isFloating(type) || !layer.input().hasSign())
        return x * -1 + ((1 << bitsOf(type)) - 1);
    // The least number has no opposite.
    return selected(x.with("Equal", INT32_MIN), x.number(INT32_MAX), x * -1 + -1);
}

} // namespace

Rules bitRules() {
    return {{"BitwiseAnd", spellOut < bitByBit < building::operator*>> },
             {"BitwiseNot", spellOut<inverted>},
             {"BitwiseOr", spellOut<bitByBit<either>>},
             {"BitwiseXor", spellOut<bitByBit<justOne>>}};
}

} // namespace stagescope::legalize

#include "compiler/frontend/formulas/wide_numbers.h"

#include "compiler/frontend/formulas/pieces.h"
#include "compiler/frontend/rewrites/decompositions.h"

#include <cmath>
#include <numbers>

namespace stagescope::rewrites::formulas {
namespace {

/// So low that a zero, or a product with one, never sets the exponent of a sum.
constexpr float kExponentOfZero = -200;
/// Two such digits can be multiplied.
constexpr double kLargestBound = 128;

Value timesPowerOf(Editor& edit, float base, Value exponent, Value x) {
    return edit.add("Multiply", {x, edit.add("Power", {edit.scalar(base, x.precision()), exponent})});
}

/// With digits from 1 to 2 again.
Wide settled(Editor& edit, const Wide& x) {
    const Wide digits = wideOf(edit, x.digits);
    return {digits.digits, edit.add("Add", {x.exponent, digits.exponent})};
}

Wide sumOf(Editor& edit, std::string_view type, Wide left, Wide right) {
    // A constant or a limit is there for the case that the rest is zero, and must then not vanish beside it.
    const bool limits = type == "Maximum" || type == "Minimum";
    const bool guards = limits || left.digits.isConstant() || right.digits.isConstant();
    for (Wide* operand : {&left, &right})
        if (guards && operand->mayHaveCancelled)
            *operand = settled(edit, *operand);
    const Value exponent = edit.add("Maximum", {left.exponent, right.exponent});
    const auto aligned = [&](const Wide& x) {
        return timesPowerOf(edit, 2, edit.add("Subtract", {x.exponent, exponent}), x.digits);
    };
    return {edit.add(type, {aligned(left), aligned(right)}), exponent, left.bound + right.bound, true};
}

} // namespace

Wide wideOf(Editor& edit, Value x) {
    if (x.isConstant())
        return wideOf(edit, x.data(), x.precision());
    // The exponent need only be near: the digits make up for it.
    const Value size = clamped(edit, edit.add("Maximum", {x, power(edit, x, -1)}), kHalfMinNormal, 1 / kHalfMinNormal);
    const Value exponent = edit.add("Floor", {power(edit, edit.add("Log", {size}), std::numbers::log2e)});
    const Value isZero = withNumber(edit, "Equal", x, 0);
    return {timesPowerOf(edit, 0.5F, exponent, x),
            edit.add("Select", {isZero, edit.scalar(kExponentOfZero, x.precision()), exponent})};
}

Wide wideOf(Editor& edit, const Tensor& constant, Precision precision) {
    std::vector<float> digits = constant.floats(), exponents;
    for (float& number : digits) {
        const int exponent = number != 0 && std::isfinite(number) ? std::ilogb(number) : 0;
        exponents.push_back(number != 0 ? static_cast<float>(exponent) : kExponentOfZero);
        number = std::ldexp(number, -exponent);
    }
    const auto layerOf = [&](const std::vector<float>& numbers) {
        return edit.constant(Tensor::fromFloats(constant.shape(), numbers).converted(precision));
    };
    return {layerOf(digits), layerOf(exponents)};
}

Value narrowed(Editor& edit, const Wide& x) {
    const Wide plain = settled(edit, x);
    return timesPowerOf(edit, 2, plain.exponent, plain.digits);
}

Wide combined(Editor& edit, std::string_view type, Wide left, Wide right) {
    for (Wide* operand : {&left, &right})
        if (operand->bound > kLargestBound)
            *operand = settled(edit, *operand);
    if (type == "Multiply")
        return {edit.add(type, {left.digits, right.digits}), edit.add("Add", {left.exponent, right.exponent}),
                left.bound * right.bound, left.mayHaveCancelled || right.mayHaveCancelled};
    if (type != "Divide")
        return sumOf(edit, type, left, right);
    if (right.mayHaveCancelled)
        right = settled(edit, right);
    return {edit.add(type, {left.digits, right.digits}), edit.add("Subtract", {left.exponent, right.exponent}),
            left.bound, left.mayHaveCancelled};
}

Wide positivePart(Editor& edit, Wide x) {
    x.digits = edit.add("ReLU", {x.digits});
    x.mayHaveCancelled = true;
    return x;
}

Wide squareRoot(Editor& edit, const Wide& x) {
    return {edit.add("Sqrt", {x.digits}), power(edit, x.exponent, 0.5), std::sqrt(x.bound), x.mayHaveCancelled};
}

Value logarithm(Editor& edit, const Wide& x) {
    const Wide plain = settled(edit, x);
    return edit.add("Add", {edit.add("Log", {plain.digits}), power(edit, plain.exponent, std::numbers::ln2)});
}

} // namespace stagescope::rewrites::formulas

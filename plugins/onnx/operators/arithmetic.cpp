#include "onnx/operator.h"

#include <algorithm>

namespace stagescope::onnx {
namespace {

template <TypeName Type>
Results chain(const Call& call) {
    Value result = call.input();
    for (int index = 1; index < std::ssize(call.inputs); ++index)
        result = result.with(Type, call.input(index));
    return result;
}

Results difference(const Call& call) {
    return call.input(0) - call.input(1);
}

Results quotient(const Call& call) {
    return call.input(0) / call.input(1);
}

Results mean(const Call& call) {
    return chain<"Add">(call).values[0] * (1.0 / static_cast<double>(call.inputs.size()));
}

Results power(const Call& call) {
    const Value exponent = call.input(1), base = exponent.isFloating() ? call.input().asReal() : call.input();
    return base.with("Power", exponent.converted(base.precision())).converted(call.input().precision());
}

Results product(const Call& call) {
    return call.input(0).times(call.input(1));
}

Results logicalNot(const Call& call) {
    return negated(call.input());
}

Results bitwiseNot(const Call& call) {
    return call.input().then("BitwiseNot", {}, {}, 13);
}

Results isNan(const Call& call) {
    return call.input().then("IsNaN", {}, {}, 10);
}

Results isInfinite(const Call& call) {
    const auto detects = [&](const char* key) { return attribute(key, call.flag(key, true)); };
    return call.input().then("IsInf", {}, {detects("detect_positive"), detects("detect_negative")}, 10);
}

/// The remainder has the sign of the dividend with fmod, and otherwise that of the divisor.
Results remainder(const Call& call) {
    return call.input(0).with(call.flag("fmod") ? "Mod" : "FloorMod", call.input(1));
}

/// For 32 bits, with no step that needs more.
Value shiftedIntoSign(Value x, Value distance) {
    const Value moved = distance.with("Maximum", 1), kept = x.number(2).with("Power", moved * -1 + 31);
    const Value halfOfSign = x.with("Divide", kept, {{"m_pythondiv", "true"}}).with("FloorMod", 2) * -0x1p30;
    const Value shifted = x.with("FloorMod", kept) * x.number(2).with("Power", moved) + halfOfSign + halfOfSign;
    return selected(equal(distance, moved), shifted, x);
}

/// Bits that leave the number are lost, except that wide unsigned numbers saturate.
Results shiftBits(const Call& call) {
    const bool left = call.choice("direction", {"LEFT", "RIGHT"}) == 0;
    const Precision type = call.input().precision();
    const auto bits = static_cast<int>(8 * sizeOf(type));
    const Value x = call.input().converted(Precision::I64), given = call.input(1).converted(Precision::I64);
    const Value distance = given.with("Maximum", 0).with("Minimum", std::min(bits - 1, 62));
    const Value fits = equal(distance, given), factor = x.number(2).with("Power", distance);
    if (!left)
        return selected(fits, x.with("Divide", factor, {{"m_pythondiv", "true"}}),
                        x.with("Minimum", 0).with("Maximum", -1))
            .converted(type);
    const Value shifted = x * selected(fits, factor, x.number(0));
    if (type == Precision::I32)
        return selected(fits, shiftedIntoSign(x, distance), x.number(0)).converted(type);
    if (bits > 16)
        return shifted.converted(type);
    const double lowest = call.input().hasSign() ? -(1 << (bits - 1)) : 0;
    return ((shifted + -lowest).with("FloorMod", 1 << bits) + lowest).converted(type);
}

/// Every row meets the matrix of every group, in one product, and keeps those that it has chosen.
Results groupedProduct(const Call& call) {
    const Value x = call.input(), choices = call.input(2);
    math::expectRank(x.shape(), 2);
    math::expectRank(call.input(1).shape(), 3);
    const Value weights = call.flag("transB") ? call.input(1) : call.input(1).swapped(1, 2);
    const std::int64_t rows = x.size(0), groups = weights.size(0), width = weights.size(1);
    Value all = x.times(weights.reshaped({groups * width, weights.size(2)}), true);
    if (call.has(3))
        all = all + call.input(3).reshaped({groups * width});
    const Value starts = counting(choices, 0, rows) * static_cast<double>(groups);
    return all.reshaped({rows * groups, width}).gathered(0, choices + starts.converted(choices.precision()));
}

Results where(const Call& call) {
    return selected(call.input(0), call.input(1), call.input(2));
}

Results gemm(const Call& call) {
    Value left = call.input(0), right = call.input(1);
    if (call.opset < 29)
        math::expectRank(left.shape(), 2);
    math::expectRank(right.shape(), 2);
    Value& scaled = right.isConstant() ? right : left;
    scaled = scaled * call.real("alpha", 1);
    const Value product =
        left.then("MatMul", {right},
                  {attribute("transpose_a", call.flag("transA")), attribute("transpose_b", call.flag("transB"))});
    return call.has(2) ? product + call.input(2) * call.real("beta", 1) : product;
}

Results einsum(const Call& call) {
    std::string equation = call.text("equation");
    std::erase(equation, ' ');
    return call.input().then("Einsum", {call.inputs.begin() + 1, call.inputs.end()}, {{"equation", equation}}, 7);
}

} // namespace

Family arithmeticOperators() {
    return {
        {"Add", chain<"Add">, "", 7},
        {"And", chain<"LogicalAnd">, "", 7},
        {"BitShift", shiftBits, "direction"},
        {"BitwiseAnd", chain<"BitwiseAnd">},
        {"BitwiseNot", bitwiseNot},
        {"BitwiseOr", chain<"BitwiseOr">},
        {"BitwiseXor", chain<"BitwiseXor">},
        {"Div", quotient, "", 7},
        {"Einsum", einsum, "equation"},
        {"Equal", chain<"Equal">, "", 7},
        {"Gemm", gemm, "alpha beta broadcast transA transB"},
        {"Greater", chain<"Greater">, "", 7},
        {"GreaterOrEqual", chain<"GreaterEqual">},
        {"GroupedMatMul", groupedProduct, "transB"},
        {"IsInf", isInfinite, "detect_negative detect_positive"},
        {"IsNaN", isNan},
        {"Less", chain<"Less">, "", 7},
        {"LessOrEqual", chain<"LessEqual">},
        {"MatMul", product},
        {"Max", chain<"Maximum">},
        {"Mean", mean},
        {"Min", chain<"Minimum">},
        {"Mod", remainder, "fmod"},
        {"Mul", chain<"Multiply">, "", 7},
        {"Not", logicalNot},
        {"Or", chain<"LogicalOr">, "", 7},
        {"Pow", power, "", 7},
        {"Sub", difference, "", 7},
        {"Sum", chain<"Add">},
        {"Where", where},
        {"Xor", chain<"NotEqual">, "", 7},
    };
}

} // namespace stagescope::onnx

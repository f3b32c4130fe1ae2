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

Results where(const Call& call) {
    return selected(call.input(0), call.input(1), call.input(2));
}

Results gemm(const Call& call) {
    Value left = call.input(0), right = call.input(1);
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
        {"Div", quotient, "", 7},
        {"Einsum", einsum, "equation"},
        {"Equal", chain<"Equal">, "", 7},
        {"Gemm", gemm, "alpha beta broadcast transA transB"},
        {"Greater", chain<"Greater">, "", 7},
        {"GreaterOrEqual", chain<"GreaterEqual">},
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

#include "network/math/elementwise.h"
#include "onnx/operator.h"

#include <algorithm>

namespace stagescope::onnx {
namespace {

template <Value (*Formula)(Value, Value)>
Results binary(const Call& call) {
    return Formula(call.input(0), call.input(1));
}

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

/// The stick has no powers of integers.
Value power(Value base, Value exponent) {
    if (base.isConstant() && !base.isFloating() && !exponent.isFloating())
        return base.with("Power", exponent.converted(base.precision()));
    const Value real = base.asReal(), result = real.with("Power", exponent.converted(real.precision()));
    const bool whole = !base.isFloating() && !exponent.isFloating();
    return (whole ? result.then("Round", {}, {}, 5) : result).converted(base.precision());
}

Value greater(Value left, Value right) {
    return left.isFloating() ? left.with("Greater", right) : less(right, left);
}

Value atMost(Value left, Value right) {
    return right.with("GreaterEqual", left);
}

Value differ(Value left, Value right) {
    return negated(equal(left, right));
}

Results logicalNot(const Call& call) {
    return negated(call.input());
}

Results isNan(const Call& call) {
    return differ(call.input(), call.input());
}

Results isInfinite(const Call& call) {
    const Value x = call.input();
    const bool above = call.flag("detect_positive", true), below = call.flag("detect_negative", true);
    if (!above && !below)
        return less(x, x);
    // The stick's constants cannot be infinite, but nothing else is its own half.
    const Value size = above && below ? absolute(x) : x * (above ? 1 : -1);
    return both(less(x.number(1), size), equal(size, size * 0.5));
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

// The stick multiplies stacks of matrices that have one shape, of rank 4 at most.
Value matrixProduct(Value left, Value right) {
    if (std::max(left.rank(), right.rank()) <= 2 || (right.isConstant() && right.rank() == 2))
        return left.then("MatMul", {right});
    if (left.rank() == 1)
        return matrixProduct(left.unsqueezed(0), right).squeezed(-2);
    if (right.rank() == 1)
        return matrixProduct(left, right.unsqueezed(1)).squeezed(-1);
    const auto stackOf = [](Value x) { return math::subShape(x.shape(), 0, x.axis(-2)); };
    const Shape stack = math::broadcastShape(stackOf(left), stackOf(right));
    const auto stacked = [&](Value x) {
        const Shape matrix{x.size(-2), x.size(-1)};
        const Value whole = x.broadcast(math::chained({stack, matrix}));
        return stack.size() > 2 ? whole.reshaped(math::chained({math::flattenedShape(stack, 1, -1), matrix})) : whole;
    };
    const Value first = stacked(left);
    return first.then("MatMul", {stacked(right)}).reshaped(math::chained({stack, {left.size(-2), right.size(-1)}}));
}

Family arithmeticOperators() {
    return {
        {"Add", chain<"Add">, 7},
        {"And", binary<both>, 7},
        {"Div", quotient, 7},
        {"Einsum", einsum},
        {"Equal", binary<equal>, 7},
        {"Gemm", gemm},
        {"Greater", binary<greater>, 7},
        {"GreaterOrEqual", chain<"GreaterEqual">},
        {"IsInf", isInfinite},
        {"IsNaN", isNan},
        {"Less", binary<less>, 7},
        {"LessOrEqual", binary<atMost>},
        {"MatMul", binary<matrixProduct>},
        {"Max", chain<"Maximum">},
        {"Mean", mean},
        {"Min", chain<"Minimum">},
        {"Mod", remainder},
        {"Mul", chain<"Multiply">, 7},
        {"Not", logicalNot},
        {"Or", chain<"LogicalOr">, 7},
        {"Pow", binary<power>, 7},
        {"Sub", difference, 7},
        {"Sum", chain<"Add">},
        {"Where", where},
        {"Xor", binary<differ>, 7},
    };
}

} // namespace stagescope::onnx

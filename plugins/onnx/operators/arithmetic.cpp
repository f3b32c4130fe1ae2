#include "network/math/elementwise.h"
#include "onnx/operator.h"

#include <algorithm>
#include <limits>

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

Results mean(const Call& call) {
    return chain<"Add">(call).values[0] * (1.0 / static_cast<double>(call.inputs.size()));
}

Value power(Value base, Value exponent) {
    const Precision common = base.isFloating() || !exponent.isFloating() ? base.precision() : Precision::FP32;
    return base.converted(common).with("Power", exponent.converted(common)).converted(base.precision());
}

Value greater(Value left, Value right) {
    return left.isFloating() ? left.with("Greater", right) : less(right, left);
}

Value atLeast(Value left, Value right) {
    return left.isFloating() ? either(greater(left, right), equal(left, right)) : left.with("GreaterEqual", right);
}

Value atMost(Value left, Value right) {
    return atLeast(right, left);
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
    const Value x = call.input(0), divisor = call.input(1), zero = x.number(0);
    if (x.isFloating() && !call.flag("fmod"))
        return x.with("FloorMod", divisor);
    if (x.isFloating()) {
        const Value size = absolute(x).with("FloorMod", absolute(divisor));
        return selected(less(x, zero), size * -1, size);
    }
    const Value rest = x - x / divisor * divisor;
    if (call.flag("fmod"))
        return rest;
    return selected(both(differ(rest, zero), differ(less(rest, zero), less(divisor, zero))), rest + divisor, rest);
}

Results where(const Call& call) {
    return selected(call.input(0), call.input(1), call.input(2));
}

/// The stick multiplies stacks of matrices that have one shape, of rank 4 at most.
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

/// A scale or a zero point: one number, or one for each index along the axis.
Value quantizationTerm(const Call& call, int index, Precision precision) {
    require<Unsupported>(call.integer("block_size", 0) == 0, "quantisation in blocks is not supported");
    const Value term = call.inputOr(index, 0).converted(precision);
    if (term.count() == 1)
        return term.reshaped({});
    Shape shape(call.input().rank(), 1);
    shape[call.input().axis(call.integer("axis", 1))] = term.count();
    return term.reshaped(shape);
}

/// The whole numbers stay in a floating tensor, because the stick computes in nothing else.
Results quantize(const Call& call) {
    const Precision type = call.has(2) ? call.input(2).precision() : Precision::U8;
    require<Unsupported>(!call.has("output_dtype") && !isFloating(type), "only quantisation to integers is supported");
    constexpr float kLargest = std::numeric_limits<float>::max();
    const std::vector<float> range = Tensor::fromFloats({2}, {-kLargest, kLargest}).converted(type).floats();
    const Precision precision = call.input(1).precision();
    const Value steps =
        (call.input().converted(precision) / quantizationTerm(call, 1, precision)).then("Round", {}, {}, 5);
    return (steps + quantizationTerm(call, 2, precision))
        .then("Clamp", {}, {attribute("min", range[0]), attribute("max", range[1])});
}

Results dequantize(const Call& call) {
    const Precision precision = call.input(1).precision();
    return (call.input().converted(precision) - quantizationTerm(call, 2, precision)) *
           quantizationTerm(call, 1, precision);
}

} // namespace

Family arithmeticOperators() {
    return {
        {"Add", chain<"Add">, 7},
        {"And", binary<both>, 7},
        {"DequantizeLinear", dequantize},
        {"Div", binary < operator/>, 7},
        {"Einsum", einsum},
        {"Equal", binary<equal>, 7},
        {"Gemm", gemm},
        {"Greater", binary<greater>, 7},
        {"GreaterOrEqual", binary<atLeast>},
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
        {"Or", binary<either>, 7},
        {"Pow", binary<power>, 7},
        {"QuantizeLinear", quantize},
        {"Sub", chain<"Subtract">, 7},
        {"Sum", chain<"Add">},
        {"Where", where},
        {"Xor", binary<differ>, 7},
    };
}

} // namespace stagescope::onnx

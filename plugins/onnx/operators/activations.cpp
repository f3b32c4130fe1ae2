#include "onnx/operator.h"

#include <algorithm>
#include <limits>

namespace stagescope::onnx {
namespace {

template <TypeName Type, int Opset = 1>
Results plain(const Call& call) {
    return call.input().then(Type, {}, {}, Opset);
}

Results abs(const Call& call) {
    return absolute(call.input());
}

Results neg(const Call& call) {
    return call.input() * -1;
}

Results reciprocal(const Call& call) {
    return call.input().with("Power", -1);
}

Results clip(const Call& call) {
    constexpr float kLargest = std::numeric_limits<float>::max();
    Value x = call.input();
    const auto isNumber = [&](int index) {
        return !call.has(index) || (call.input(index).isConstant() && call.input(index).count() == 1);
    };
    if (x.isFloating() && isNumber(1) && isNumber(2)) {
        const auto bound = [&](const char* key, int index, float fallback) {
            const float value = call.has(index) ? call.constant(index).floats()[0] : call.real(key, fallback);
            return std::clamp(value, -kLargest, kLargest);
        };
        const float high = bound("max", 2, kLargest);
        return x.clamped(std::min(bound("min", 1, -kLargest), high), high);
    }
    if (call.has(1))
        x = x.with("Maximum", call.input(1));
    return call.has(2) ? x.with("Minimum", call.input(2)) : x;
}

Results leakyRelu(const Call& call) {
    return call.input().then("PReLU", {call.input().number(call.real("alpha", 0.01F))});
}

Results prelu(const Call& call) {
    return call.input().with("PReLU", call.input(1));
}

Results elu(const Call& call) {
    return call.input().then("Elu", {}, {attribute("alpha", call.real("alpha", 1))});
}

Results celu(const Call& call) {
    const float alpha = call.real("alpha", 1);
    // Dividing by it would swap the two sides.
    if (alpha < 0)
        return call.input().then("ReLU") + ((call.input().with("Minimum", 0) * (1 / alpha)).then("Exp") + -1) * alpha;
    return (call.input() * (1 / alpha)).then("Elu", {}, {{"alpha", "1"}}) * alpha;
}

Results selu(const Call& call) {
    const Value x = call.input();
    return x.then("Selu", {x.number(call.real("alpha", 1.67326319F)), x.number(call.real("gamma", 1.05070102F))});
}

Results hardSigmoid(const Call& call) {
    const Value x = call.input();
    return x.then("HardSigmoid", {x.number(call.real("alpha", 0.2F)), x.number(call.real("beta", 0.5F))});
}

Results gelu(const Call& call) {
    const bool exact = call.choice("approximate", {"none", "tanh"}) == 0;
    return call.input().then("Gelu", {}, {{"approximation_mode", exact ? "erf" : "tanh"}}, 7);
}

Results swish(const Call& call) {
    return call.input().then("Swish", {call.input().number(call.real("alpha", 1))}, {}, 4);
}

template <Results (*Gate)(const Call&)>
Results gated(const Call& call) {
    return Gate(call).values[0] * call.input(1);
}

/// Nothing cancels in this form.
Results exponentialLessOne(const Call& call) {
    return (call.input() * 0.5).then("Tanh") * (call.input().then("Exp") + 1);
}

/// Near zero, adding 1 would round x away, and a series takes over.
Results logarithmOfOneMore(const Call& call) {
    const Value x = call.input(), near = x.clamped(-0.25F, 0.25F);
    const Value ratio = near / (near * 0.5 + 1), square = ratio * ratio;
    return selected(equal(x, near), ratio + ratio * (square * (square * (1.0 / 80) + 1.0 / 12)), (x + 1).then("Log"));
}

Results thresholdedRelu(const Call& call) {
    const Value x = call.input();
    return selected(less(x.number(call.real("alpha", 1)), x), x, x.number(0));
}

Results shrink(const Call& call) {
    const Value x = call.input();
    const float bias = call.real("bias", 0), bound = call.real("lambd", 0.5F);
    return selected(less(x, x.number(-bound)), x + bias, selected(less(x.number(bound), x), x + -bias, x.number(0)));
}

} // namespace

Family activationOperators() {
    return {
        {"Abs", abs},
        {"Acos", plain<"Acos">},
        {"Acosh", plain<"Acosh">},
        {"Asin", plain<"Asin">},
        {"Asinh", plain<"Asinh">},
        {"Atan", plain<"Atan">},
        {"Atanh", plain<"Atanh">},
        {"Ceil", plain<"Ceiling">},
        {"Celu", celu, "alpha"},
        {"Clip", clip, "max min"},
        {"Cos", plain<"Cos">},
        {"Cosh", plain<"Cosh">},
        {"Elu", elu, "alpha"},
        {"Erf", plain<"Erf">},
        {"Exp", plain<"Exp">},
        {"Expm1", exponentialLessOne},
        {"Floor", plain<"Floor">},
        {"GeGLU", gated<gelu>, "approximate"},
        {"Gelu", gelu, "approximate"},
        {"HardSigmoid", hardSigmoid, "alpha beta"},
        {"HardSwish", plain<"HSwish", 4>},
        {"LeakyRelu", leakyRelu, "alpha"},
        {"Log", plain<"Log">},
        {"Log1p", logarithmOfOneMore},
        {"Mish", plain<"Mish", 4>},
        {"Neg", neg},
        {"PRelu", prelu, "", 7},
        {"Reciprocal", reciprocal},
        {"Relu", plain<"ReLU">},
        {"Round", plain<"Round", 5>},
        {"Selu", selu, "alpha gamma", 6},
        {"Shrink", shrink, "bias lambd"},
        {"Sigmoid", plain<"Sigmoid">},
        {"Sign", plain<"Sign">},
        {"Sin", plain<"Sin">},
        {"Sinh", plain<"Sinh">},
        {"Softplus", plain<"SoftPlus", 4>},
        {"Softsign", plain<"SoftSign", 9>},
        {"Sqrt", plain<"Sqrt">},
        {"SwiGLU", gated<swish>, "alpha"},
        {"Swish", swish, "alpha"},
        {"Tan", plain<"Tan">},
        {"Tanh", plain<"Tanh">},
        {"ThresholdedRelu", thresholdedRelu, "alpha"},
    };
}

} // namespace stagescope::onnx

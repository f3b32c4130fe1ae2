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
        {"Acosh", plain<"Acosh">},
        {"Asinh", plain<"Asinh">},
        {"Atanh", plain<"Atanh">},
        {"Ceil", plain<"Ceiling">},
        {"Celu", celu, "alpha"},
        {"Clip", clip, "max min"},
        {"Cosh", plain<"Cosh">},
        {"Elu", elu, "alpha"},
        {"Erf", plain<"Erf">},
        {"Exp", plain<"Exp">},
        {"Floor", plain<"Floor">},
        {"Gelu", gelu, "approximate"},
        {"HardSigmoid", hardSigmoid, "alpha beta"},
        {"HardSwish", plain<"HSwish", 4>},
        {"LeakyRelu", leakyRelu, "alpha"},
        {"Log", plain<"Log">},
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
        {"Sinh", plain<"Sinh">},
        {"Softplus", plain<"SoftPlus", 4>},
        {"Softsign", plain<"SoftSign", 9>},
        {"Sqrt", plain<"Sqrt">},
        {"Tanh", plain<"Tanh">},
        {"ThresholdedRelu", thresholdedRelu, "alpha"},
        // The stick has no stage for these, but they are folded, and the reference runs them.
        {"Acos", plain<"Acos">},
        {"Asin", plain<"Asin">},
        {"Atan", plain<"Atan">},
        {"Cos", plain<"Cos">},
        {"Sin", plain<"Sin">},
        {"Tan", plain<"Tan">},
    };
}

} // namespace stagescope::onnx

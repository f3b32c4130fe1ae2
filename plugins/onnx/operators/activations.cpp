#include "onnx/operator.h"

#include <algorithm>
#include <limits>
#include <numbers>

namespace stagescope::onnx {
namespace {

template <TypeName Type, int Opset = 1>
Results plain(const Call& call) {
    return call.input().then(Type, {}, {}, Opset);
}

Value clamped(Value x, float low, float high) {
    return x.then("Clamp", {}, {attribute("min", low), attribute("max", high)});
}

Value elu(Value x, float alpha) {
    return x.then("Elu", {}, {attribute("alpha", alpha)});
}

Results abs(const Call& call) {
    const bool hasSign = call.input().number(-1).data().floats()[0] < 0;
    return hasSign ? absolute(call.input()) : call.input();
}

Results neg(const Call& call) {
    return call.input() * -1;
}

Results reciprocal(const Call& call) {
    return call.input().with("Power", -1);
}

Results sign(const Call& call) {
    const Value x = call.input(), zero = x.number(0);
    return selected(less(zero, x), x.number(1), selected(less(x, zero), x.number(-1), x));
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
        return clamped(x, std::min(bound("min", 1, -kLargest), high), high);
    }
    if (call.has(1))
        x = x.with("Maximum", call.input(1));
    return call.has(2) ? x.with("Minimum", call.input(2)) : x;
}

Results leakyRelu(const Call& call) {
    return call.input().then("PReLU", {call.input().number(call.real("alpha", 0.01F))});
}

/// The stick's own has a slope for each channel of an image, or one for all.
Results prelu(const Call& call) {
    const Value x = call.input(), slopes = call.input(1).widened(x.rank());
    const bool perChannel = x.rank() == 4 && slopes.shape() == Shape{1, x.size(1), 1, 1};
    if (x.isFloating() && slopes.isConstant() && (perChannel || slopes.count() == 1))
        return x.then("PReLU", {slopes.reshaped({slopes.count()})});
    return x.with("Maximum", 0) + x.with("Minimum", 0) * slopes;
}

Results elu(const Call& call) {
    return elu(call.input(), call.real("alpha", 1));
}

Results celu(const Call& call) {
    const float alpha = call.real("alpha", 1);
    return elu(call.input() * (1 / alpha), 1) * alpha;
}

Results selu(const Call& call) {
    return elu(call.input(), call.real("alpha", 1.67326319F)) * call.real("gamma", 1.05070102F);
}

Results hardSigmoid(const Call& call) {
    return clamped(call.input() * call.real("alpha", 0.2F) + call.real("beta", 0.5F), 0, 1);
}

/// The stick's own is the exact one. In the other, (1 + tanh(y)) / 2 is sigmoid(2 y).
Results gelu(const Call& call) {
    const Value x = call.input();
    if (call.choice("approximate", {"none", "tanh"}) == 0)
        return x.then("Gelu", {}, {}, 2);
    const double factor = 2 * std::numbers::sqrt2 * std::numbers::inv_sqrtpi;
    return x * (x * (x * x * (0.044715 * factor) + factor)).then("Sigmoid");
}

Results softsign(const Call& call) {
    return call.input() / (absolute(call.input()) + 1);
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

Results cosh(const Call& call) {
    return (call.input().then("Exp") + (call.input() * -1).then("Exp")) * 0.5;
}

/// The difference of two exponentials would lose all digits near zero.
Results sinh(const Call& call) {
    return call.input().then("Tanh") * cosh(call).values[0];
}

Results asinh(const Call& call) {
    const Value size = absolute(call.input());
    return (size + (size * size + 1).then("Sqrt")).then("Log") * sign(call).values[0];
}

Results acosh(const Call& call) {
    const Value x = call.input();
    return (x + (x + -1).then("Sqrt") * (x + 1).then("Sqrt")).then("Log");
}

Results atanh(const Call& call) {
    const Value x = call.input();
    return ((x + 1) / (x * -1 + 1)).then("Log") * 0.5;
}

} // namespace

Family activationOperators() {
    return {
        {"Abs", abs},
        {"Acosh", acosh},
        {"Asinh", asinh},
        {"Atanh", atanh},
        {"Ceil", plain<"Ceiling">},
        {"Celu", celu},
        {"Clip", clip},
        {"Cosh", cosh},
        {"Elu", elu},
        {"Erf", plain<"Erf">},
        {"Exp", plain<"Exp">},
        {"Floor", plain<"Floor">},
        {"Gelu", gelu},
        {"HardSigmoid", hardSigmoid},
        {"HardSwish", plain<"HSwish", 4>},
        {"LeakyRelu", leakyRelu},
        {"Log", plain<"Log">},
        {"Mish", plain<"Mish", 4>},
        {"Neg", neg},
        {"PRelu", prelu, 7},
        {"Reciprocal", reciprocal},
        {"Relu", plain<"ReLU">},
        {"Round", plain<"Round", 5>},
        {"Selu", selu, 6},
        {"Shrink", shrink},
        {"Sigmoid", plain<"Sigmoid">},
        {"Sign", sign},
        {"Sinh", sinh},
        {"Softplus", plain<"SoftPlus", 4>},
        {"Softsign", softsign},
        {"Sqrt", plain<"Sqrt">},
        {"Tanh", plain<"Tanh">},
        {"ThresholdedRelu", thresholdedRelu},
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

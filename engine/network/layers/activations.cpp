#include "network/layers/definition.h"
#include "network/math/elementwise.h"

#include <cmath>

namespace stagescope::layers {
namespace {

using math::Unary;

template <Unary operation>
Values apply(const Call& call) {
    return math::unary(operation, call.input());
}

/// FP32 would lose the last digits of large integers, which rounding must leave alone.
template <Unary operation>
Values rounded(const Call& call) {
    return isFloating(call.precision()) ? apply<operation>(call) : call.input();
}

Values round(const Call& call) {
    const bool toEven = call.choice("mode", {"half_to_even", "half_away_from_zero"}) == 0;
    return toEven ? rounded<Unary::RoundHalfToEven>(call) : rounded<Unary::RoundHalfAway>(call);
}

Values gelu(const Call& call) {
    const bool exact = call.choice("approximation_mode", {"erf", "tanh"}) == 0;
    return math::unary(exact ? Unary::Gelu : Unary::GeluTanh, call.input());
}

Values relu(const Call& call) {
    return math::relu(call.input(), call.attributes.real("negative_slope", 0));
}

Values relu6(const Call& call) {
    return math::clamp(call.input(), 0, call.attributes.real("n", 6));
}

Values clamp(const Call& call) {
    const float low = call.attributes.real("min");
    const float high = call.attributes.real("max");
    return isFloating(call.precision()) ? math::clamp(call.input(), low, high)
                                        : math::clamp(call.input(), std::ceil(low), std::floor(high));
}

Values elu(const Call& call) {
    return math::elu(call.input(), call.attributes.real("alpha", 1));
}

Values selu(const Call& call) {
    return math::power(math::elu(call.input(), call.real(1)), call.real(2), 0);
}

Values hardSigmoid(const Call& call) {
    return math::clamp(math::power(call.input(), call.real(1), call.real(2)), 0, 1);
}

Values swish(const Call& call) {
    return math::swish(call.input(), call.has(1) ? call.real(1) : call.attributes.real("alpha", 1));
}

Values prelu(const Call& call) {
    const Tensor input = call.input();
    const Tensor slopes = call.layer.blobs.empty() ? call.input(1) : call.layer.blobs.begin()->second;
    const bool perChannel = input.rank() > 1 && std::ssize(slopes) == call.size(0, 1);
    if (perChannel && (slopes.rank() == 1 || call.layer.isLegacy()))
        return math::prelu(input, slopes);
    return math::binary(math::Binary::PRelu, input, slopes);
}

Values power(const Call& call) {
    const Attributes& attributes = call.attributes;
    return math::power(call.input(), attributes.real("scale", 1), attributes.real("shift", 0),
                       attributes.real("power", 1));
}

Outputs truthValues(const Call& call) {
    return {Precision::Bool, call.shape()};
}

} // namespace

Family activationLayers() {
    using enum Dialect;
    return {
        {"Abs", Both, sameShape, apply<Unary::Abs>},
        {"Acos", Both, sameShape, apply<Unary::Acos>},
        {"Acosh", Both, sameShape, apply<Unary::Acosh>},
        {"Asin", Both, sameShape, apply<Unary::Asin>},
        {"Asinh", Both, sameShape, apply<Unary::Asinh>},
        {"Atan", Both, sameShape, apply<Unary::Atan>},
        {"Atanh", Both, sameShape, apply<Unary::Atanh>},
        {"Ceil", Legacy, sameShape, rounded<Unary::Ceiling>},
        {"Ceiling", Both, sameShape, rounded<Unary::Ceiling>},
        {"Clamp", Both, sameShape, clamp},
        {"Cos", Both, sameShape, apply<Unary::Cos>},
        {"Cosh", Both, sameShape, apply<Unary::Cosh>},
        {"ELU", Legacy, sameShape, elu},
        {"Elu", Opset, sameShape, elu},
        {"Erf", Both, sameShape, apply<Unary::Erf>},
        {"Exp", Both, sameShape, apply<Unary::Exp>},
        {"Floor", Both, sameShape, rounded<Unary::Floor>},
        {"Gelu", Both, sameShape, gelu},
        {"HardSigmoid", Opset, sameShape, hardSigmoid},
        {"HSigmoid", Both, sameShape, apply<Unary::HSigmoid>},
        {"HSwish", Both, sameShape, apply<Unary::HSwish>},
        {"Log", Both, sameShape, apply<Unary::Log>},
        {"LogicalNot", Both, truthValues, apply<Unary::Not>},
        {"Mish", Both, sameShape, apply<Unary::Mish>},
        {"Neg", Legacy, sameShape, apply<Unary::Negative>},
        {"Negative", Both, sameShape, apply<Unary::Negative>},
        {"Not", Legacy, sameShape, apply<Unary::Not>},
        {"Power", Legacy, sameShape, power},
        {"PReLU", Both, sameShape, prelu},
        {"Reciprocal", Legacy, sameShape, apply<Unary::Reciprocal>},
        {"ReLU", Both, sameShape, relu},
        {"ReLU6", Legacy, sameShape, relu6},
        {"Round", Both, sameShape, round},
        {"Selu", Opset, sameShape, selu},
        {"Sigmoid", Both, sameShape, apply<Unary::Sigmoid>},
        {"Sign", Both, sameShape, apply<Unary::Sign>},
        {"Sin", Both, sameShape, apply<Unary::Sin>},
        {"Sinh", Both, sameShape, apply<Unary::Sinh>},
        {"SoftPlus", Both, sameShape, apply<Unary::SoftPlus>},
        {"SoftSign", Both, sameShape, apply<Unary::SoftSign>},
        {"Sqrt", Both, sameShape, apply<Unary::Sqrt>},
        {"Swish", Both, sameShape, swish},
        {"Tan", Both, sameShape, apply<Unary::Tan>},
        {"TanH", Legacy, sameShape, apply<Unary::Tanh>},
        {"Tanh", Opset, sameShape, apply<Unary::Tanh>},
    };
}

} // namespace stagescope::layers

#include "network/layers/bands.h"
#include "network/layers/definition.h"
#include "network/math/elementwise.h"

#include <cmath>
#include <limits>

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

Values isNan(const Call& call) {
    return math::binary(math::Binary::NotEqual, call.input(), call.input());
}

/// Which values have a size of infinity, or a smaller one.
template <math::Binary test>
Tensor comparedWithInfinity(const Tensor& sizes) {
    return math::binary(test, sizes, Tensor::fromFloats({}, {std::numeric_limits<float>::infinity()}));
}

Values isFinite(const Call& call) {
    return comparedWithInfinity<math::Binary::Less>(math::unary(Unary::Abs, call.input()));
}

Values isInfinite(const Call& call) {
    const bool above = call.attributes.flag("detect_positive", true);
    const bool below = call.attributes.flag("detect_negative", true);
    const float sign = above ? 1.0F : below ? -1.0F : 0.0F;
    return comparedWithInfinity<math::Binary::Equal>(above && below ? math::unary(Unary::Abs, call.input())
                                                                    : math::power(call.input(), sign, 0));
}

Outputs truthValues(const Call& call) {
    return {Precision::Bool, call.shape()};
}

} // namespace

Family activationLayers() {
    using enum Dialect;
    Family family{
        {"Abs", Both, sameShape, apply<Unary::Abs>, onlyDataVaries},
        {"Acos", Both, sameShape, apply<Unary::Acos>, onlyDataVaries},
        {"Acosh", Both, sameShape, apply<Unary::Acosh>, onlyDataVaries},
        {"Asin", Both, sameShape, apply<Unary::Asin>, onlyDataVaries},
        {"Asinh", Both, sameShape, apply<Unary::Asinh>, onlyDataVaries},
        {"Atan", Both, sameShape, apply<Unary::Atan>, onlyDataVaries},
        {"Atanh", Both, sameShape, apply<Unary::Atanh>, onlyDataVaries},
        {"Ceil", Legacy, sameShape, rounded<Unary::Ceiling>, onlyDataVaries},
        {"Ceiling", Both, sameShape, rounded<Unary::Ceiling>, onlyDataVaries},
        {"Clamp", Both, sameShape, clamp, onlyDataVaries, "min max"},
        {"Cos", Both, sameShape, apply<Unary::Cos>, onlyDataVaries},
        {"Cosh", Both, sameShape, apply<Unary::Cosh>, onlyDataVaries},
        {"ELU", Legacy, sameShape, elu, onlyDataVaries, "alpha"},
        {"Elu", Opset, sameShape, elu, onlyDataVaries, "alpha"},
        {"Erf", Both, sameShape, apply<Unary::Erf>, onlyDataVaries},
        {"Exp", Both, sameShape, apply<Unary::Exp>, onlyDataVaries},
        {"Floor", Both, sameShape, rounded<Unary::Floor>, onlyDataVaries},
        {"Gelu", Both, sameShape, gelu, onlyDataVaries, "approximation_mode"},
        {"HardSigmoid", Opset, sameShape, hardSigmoid, onlyDataVaries},
        {"HSigmoid", Both, sameShape, apply<Unary::HSigmoid>, onlyDataVaries},
        {"HSwish", Both, sameShape, apply<Unary::HSwish>, onlyDataVaries},
        {"IsFinite", Opset, truthValues, isFinite, onlyDataVaries},
        {"IsInf", Opset, truthValues, isInfinite, onlyDataVaries, "detect_positive detect_negative"},
        {"IsNaN", Opset, truthValues, isNan, onlyDataVaries},
        {"Log", Both, sameShape, apply<Unary::Log>, onlyDataVaries},
        {"LogicalNot", Both, truthValues, apply<Unary::Not>, onlyDataVaries},
        {"Mish", Both, sameShape, apply<Unary::Mish>, onlyDataVaries},
        {"Neg", Legacy, sameShape, apply<Unary::Negative>, onlyDataVaries},
        {"Negative", Both, sameShape, apply<Unary::Negative>, onlyDataVaries},
        {"Not", Legacy, sameShape, apply<Unary::Not>, onlyDataVaries},
        {"Power", Legacy, sameShape, power, onlyDataVaries, "scale shift power"},
        {"PReLU", Both, sameShape, prelu, elementByElement,
         "channel_shared filler_type filler_value min max mean std sparse variance_norm"},
        {"Reciprocal", Legacy, sameShape, apply<Unary::Reciprocal>, onlyDataVaries},
        {"ReLU", Both, sameShape, relu, onlyDataVaries, "negative_slope engine"},
        {"ReLU6", Legacy, sameShape, relu6, onlyDataVaries, "n"},
        {"Round", Both, sameShape, round, onlyDataVaries, "mode"},
        {"Selu", Opset, sameShape, selu, onlyDataVaries},
        {"Sigmoid", Both, sameShape, apply<Unary::Sigmoid>, onlyDataVaries},
        {"Sign", Both, sameShape, apply<Unary::Sign>, onlyDataVaries},
        {"Sin", Both, sameShape, apply<Unary::Sin>, onlyDataVaries},
        {"Sinh", Both, sameShape, apply<Unary::Sinh>, onlyDataVaries},
        {"SoftPlus", Both, sameShape, apply<Unary::SoftPlus>, onlyDataVaries},
        {"SoftSign", Both, sameShape, apply<Unary::SoftSign>, onlyDataVaries},
        {"Sqrt", Both, sameShape, apply<Unary::Sqrt>, onlyDataVaries},
        {"Swish", Both, sameShape, swish, onlyDataVaries, "alpha"},
        {"Tan", Both, sameShape, apply<Unary::Tan>, onlyDataVaries},
        {"TanH", Legacy, sameShape, apply<Unary::Tanh>, onlyDataVaries},
        {"Tanh", Opset, sameShape, apply<Unary::Tanh>, onlyDataVaries},
    };
    for (Definition& definition : family) {
        definition.isUnary = definition.run != prelu;
        definition.bands = elementBands;
    }
    return family;
}

} // namespace stagescope::layers

#include "compiler/frontend/rewrites/exact_forms.h"
#include "core/text.h"

#include <cmath>
#include <numbers>

namespace stagescope::rewrites {
namespace {

Value converted(Editor& edit, Value input, Precision precision) {
    return edit.add("Convert", {input}, {{"destination_type", std::string(toString(precision))}});
}

Value magnitude(Editor& edit, Value x) {
    return edit.add("Maximum", {x, withNumber(edit, "Multiply", x, -1)});
}

Value sign(Editor& edit, Value x) {
    const auto holds = [&](std::string_view test) {
        return converted(edit, withNumber(edit, test, x, 0), x.precision());
    };
    return edit.add("Subtract", {holds("Greater"), holds("Less")});
}

Value softSign(Editor& edit, Value value) {
    return edit.add("Divide", {value.input(), withNumber(edit, "Add", magnitude(edit, value.input()), 1)});
}

float numberIn(Value constant) {
    return constant.data().floats().at(0);
}

Value selu(Editor& edit, Value value) {
    Attributes attributes;
    attributes.set("alpha", numberIn(value.input(1)));
    return withNumber(edit, "Multiply", edit.add("Elu", {value.input()}, attributes), numberIn(value.input(2)));
}

Value hardSigmoid(Editor& edit, Value value) {
    const Value slope = withNumber(edit, "Multiply", value.input(), numberIn(value.input(1)));
    return edit.add("Clamp", {withNumber(edit, "Add", slope, numberIn(value.input(2)))}, {{"min", "0"}, {"max", "1"}});
}

Value hyperbolicCosine(Editor& edit, Value value) {
    const Value rising = edit.add("Exp", {value.input()});
    const Value falling = edit.add("Exp", {withNumber(edit, "Multiply", value.input(), -1)});
    return withNumber(edit, "Multiply", edit.add("Add", {rising, falling}), 0.5F);
}

/// The difference of two exponentials would cancel near zero.
Value hyperbolicSine(Editor& edit, Value value) {
    return edit.add("Multiply", {edit.add("Tanh", {value.input()}), hyperbolicCosine(edit, value)});
}

Value remainder(Editor& edit, Value value) {
    const Value rest = edit.add("FloorMod", {magnitude(edit, value.input()), magnitude(edit, value.input(1))});
    return edit.add("Multiply", {rest, sign(edit, value.input())});
}

/// A rule that puts the formula in the place of a floating layer.
Rule spelt(std::string_view type, Value (*formula)(Editor&, Value)) {
    return {type, [formula](Editor& edit, Value value) {
                const bool takesSettings = value.is("Selu", "HardSigmoid");
                if (!isFloating(value.precision()) ||
                    (takesSettings && !(value.input(1).isConstant() && value.input(2).isConstant())))
                    return;
                explainDecomposition(edit, value);
                edit.replace(value, formula(edit, value));
            }};
}

/// x (1 + tanh u) / 2 is x sigmoid 2u. Past 10 the gate is 0 or 1, and a cube could overflow.
void spellOutGelu(Editor& edit, Value gelu) {
    if (!equalsIgnoringCase(gelu.attributes().text("approximation_mode", ""), "tanh"))
        return;
    constexpr float kCubeWeight = 0.044715F;
    const float slope = 2 * std::sqrt(2 * std::numbers::inv_pi_v<float>);
    edit.because(msg("the device's Gelu is the exact one, so the approximation in {0} is spelt out", gelu.name()),
                 gelu);
    const Value x = edit.add("Clamp", {gelu.input()}, {{"min", "-10"}, {"max", "10"}});
    const Value square = withNumber(edit, "Multiply", edit.add("Multiply", {x, x}), slope * kCubeWeight);
    const Value gate = edit.add("Sigmoid", {edit.add("Multiply", {x, withNumber(edit, "Add", square, slope)})});
    edit.replace(gelu, edit.add("Multiply", {gelu.input(), gate}));
}

void spellOutPrelu(Editor& edit, Value prelu) {
    Value slopes = prelu.input(1);
    if (slopes.uniform() || prelu.rank() < 2)
        return;
    const Shape channels = perChannelShape(prelu.shape()[1], prelu.rank());
    const bool listsChannels = slopes.shape() == Shape{channels[1]};
    if (slopes.isConstant() && prelu.rank() != 3 && (listsChannels || fitsInto(slopes.shape(), channels)))
        return;
    edit.because(msg("the device's PRelu cannot apply the slopes of {0} along these axes", prelu.name()), prelu);
    if (listsChannels)
        slopes = edit.reshape(slopes, channels);
    const Value positive = edit.add("ReLU", {prelu.input()});
    const Value negative = edit.add("Subtract", {prelu.input(), positive});
    edit.replace(prelu, edit.add("Add", {positive, edit.add("Multiply", {negative, slopes})}));
}

/// Truth values become 32-bit integers, which these stages neither take nor give.
void computeTruthInFloats(Editor& edit, Value value) {
    const bool compares = value.is("LessEqual", "GreaterEqual", "NotEqual") && isFloating(value.input().precision());
    if (!compares && !value.is("LogicalOr", "LogicalXor"))
        return;
    edit.because(msg("the device computes {0} only in FP16", value.name()), value);
    std::vector<Value> inputs = value.inputs();
    for (Value& input : inputs)
        input = compares ? input : converted(edit, input, Precision::FP16);
    const Value result = edit.add(value.layer().type, inputs, value.attributes());
    edit.change(result).outputs[0].setPrecision(inputs[0].precision());
    edit.replace(value, converted(edit, result, value.precision()));
}

} // namespace

void spellOutActivations(Editor& edit) {
    edit.sweep({
        spelt("Abs", [](Editor& editor, Value value) { return magnitude(editor, value.input()); }),
        spelt("Sign", [](Editor& editor, Value value) { return sign(editor, value.input()); }),
        spelt("SoftSign", softSign),
        spelt("Selu", selu),
        spelt("HardSigmoid", hardSigmoid),
        spelt("Cosh", hyperbolicCosine),
        spelt("Sinh", hyperbolicSine),
        spelt("Mod", remainder),
        {"Gelu", spellOutGelu},
        {"PReLU", spellOutPrelu},
        {"", computeTruthInFloats},
    });
}

} // namespace stagescope::rewrites

#include "compiler/frontend/legalize/rules.h"
#include "core/text.h"

#include <cmath>
#include <numbers>

namespace stagescope::legalize {
namespace {

Term magnitude(Spelling& layer) {
    const Term x = layer.input();
    return x.hasSign() ? x.with("Maximum", x * -1) : x;
}

Term sign(Spelling& layer) {
    const Term x = layer.input();
    return x.with("Greater", 0).converted(x.precision()) - x.with("Less", 0).converted(x.precision());
}

Term softSign(Spelling& layer) {
    return layer.input() / (absolute(layer.input()) + 1);
}

Term selu(Spelling& layer) {
    const Term x = layer.input(), positive = x.then("ReLU"), alpha = layer.input(1);
    if (alpha.isConstant())
        return x.then("Elu", {}, {attribute("alpha", alpha.data().floats().at(0))}) * layer.input(2);
    return (positive + (x.then("Elu", {}, {{"alpha", "1"}}) - positive) * alpha) * layer.input(2);
}

Term hardSigmoid(Spelling& layer) {
    return (layer.input() * layer.input(1) + layer.input(2)).clamped(0, 1);
}

/// The halving goes into the exponents, where nothing has overflowed yet.
Term hyperbolicCosine(Spelling& layer) {
    const Term x = layer.input();
    return (x + -std::numbers::ln2).then("Exp") + (x * -1 + -std::numbers::ln2).then("Exp");
}

/// The difference of two exponentials would cancel near zero.
Term hyperbolicSine(Spelling& layer) {
    return layer.input().then("Tanh") * hyperbolicCosine(layer);
}

/// A size above 1 is taken out of the root, since its square could overflow.
Term areaSine(Spelling& layer) {
    const Term size = absolute(layer.input()), outer = size.with("Maximum", 1), inner = size.with("Minimum", 1);
    const Term length = (inner * inner + outer.with("Power", -2)).then("Sqrt");
    return (outer.then("Log") + (inner + length).then("Log")) * sign(layer);
}

Term areaCosine(Spelling& layer) {
    const Term half = layer.input() * 0.5;
    return (half + (half + -0.5).then("Sqrt") * (half + 0.5).then("Sqrt")).then("Log") + std::numbers::ln2;
}

Term areaTangent(Spelling& layer) {
    const Term x = layer.input();
    return ((x + 1).then("Log") - (x * -1 + 1).then("Log")) * 0.5;
}

Term remainder(Spelling& layer) {
    return absolute(layer.input()).with("FloorMod", absolute(layer.input(1))) * sign(layer);
}

Term negative(Spelling& layer) {
    return layer.input() * -1;
}

Term root(Spelling& layer) {
    return layer.input().then("Sqrt");
}

Term reciprocal(Spelling& layer) {
    return layer.input().with("Power", -1);
}

/// A later step does this for the operation.
template <Term (*Formula)(Spelling&)>
void spellOutLegacy(Editor& edit, Value value) {
    if (value.layer().isLegacy())
        spellOut<Formula>(edit, value);
}

void spellOutSoftSign(Editor& edit, Value value) {
    Spelling spelling(edit, value);
    spelling.replaceBy(softSign(spelling));
}

void spellOutRemainder(Editor& edit, Value value) {
    if (isFloating(value.precision()))
        spellOut<remainder>(edit, value);
}

void spellOutRelu6(Editor& edit, Value value) {
    if (strikes(edit, Fault::MissingLayer, value))
        return;
    Spelling spelling(edit, value);
    spelling.replaceBy(spelling.input().clamped(0, value.attributes().real("n", 6)));
}

/// x (1 + tanh u) / 2 is x sigmoid 2u. Past 10 the gate is 0 or 1, and a cube could overflow.
void spellOutGelu(Editor& edit, Value gelu) {
    if (!equalsIgnoringCase(gelu.attributes().text("approximation_mode", ""), "tanh") ||
        strikes(edit, Fault::ExactGelu, gelu))
        return;
    constexpr double kCubeWeight = 0.044715;
    const double slope = 2 * std::sqrt(2 * std::numbers::inv_pi);
    Spelling spelling(edit, gelu,
                      msg("the device's Gelu is the exact one, so the approximation in {0} is spelt out", gelu.name()));
    const Term x = spelling.input().clamped(-10, 10);
    spelling.replaceBy(spelling.input() * (x * (x * x * (slope * kCubeWeight) + slope)).then("Sigmoid"));
}

/// The stage has one constant slope, or one for each channel.
void spellOutPrelu(Editor& edit, Value prelu) {
    const Value slopes = prelu.input(1);
    if (prelu.layer().isLegacy() || slopes.uniform())
        return;
    const Shape channels = prelu.rank() > 1 ? rewrites::perChannelShape(prelu.shape()[1], prelu.rank()) : prelu.shape();
    const bool listsChannels = slopes.shape() == Shape{elementCount(channels)};
    if ((slopes.isConstant() && (listsChannels || rewrites::fitsInto(slopes.shape(), channels))) ||
        strikes(edit, slopes.isConstant() ? Fault::MisplacedSlope : Fault::MissingLayer, prelu))
        return;
    Spelling spelling(edit, prelu,
                      msg("the device's PRelu cannot apply the slopes of {0} along these axes", prelu.name()));
    const Term x = spelling.input(), positive = x.then("ReLU");
    spelling.replaceBy(positive +
                       (x - positive) * spelling.input(1).reshaped(listsChannels ? channels : slopes.shape()));
}

} // namespace

Rules activationRules() {
    return {
        {"Abs", spellOut<magnitude>},
        {"Acosh", spellOut<areaCosine>},
        {"Asinh", spellOut<areaSine>},
        {"Atanh", spellOut<areaTangent>},
        {"Cosh", spellOut<hyperbolicCosine>},
        {"Gelu", spellOutGelu},
        {"HardSigmoid", spellOut<hardSigmoid>},
        {"Mod", spellOutRemainder},
        {"Neg", spellOutLegacy<negative>},
        {"Negative", spellOutLegacy<negative>},
        {"PReLU", spellOutPrelu},
        {"Reciprocal", spellOut<reciprocal>},
        {"ReLU6", spellOutRelu6},
        {"Selu", spellOut<selu>},
        {"Sign", spellOut<sign>},
        {"Sinh", spellOut<hyperbolicSine>},
        {"SoftSign", spellOutSoftSign},
        {"Sqrt", spellOutLegacy<root>},
    };
}

} // namespace stagescope::legalize

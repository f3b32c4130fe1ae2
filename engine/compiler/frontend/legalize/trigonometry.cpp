// Polynomials after a reduction of the argument. They need no more of a stage than that it rounds its result to FP16.

#include "compiler/frontend/legalize/rules.h"

#include <numbers>

namespace stagescope::legalize {
namespace {

using std::numbers::pi;

/// x + c[0] x³ + c[1] x⁵ + ...
Term oddPolynomial(Term x, const std::vector<double>& coefficients) {
    const Term square = x * x;
    Term sum = square * coefficients.back();
    for (auto next = coefficients.rbegin() + 1; next != coefficients.rend(); ++next)
        sum = (sum + *next) * square;
    return x + x * sum;
}

/// x less `count` times a period. That comes in parts with so few bits that no product and no difference is rounded.
Term lessPeriods(Term x, Term count, std::initializer_list<float> parts) {
    for (const float part : parts)
        x = x.then("Eltwise", {count}, {{"operation", "sum"}, attribute("coeff", std::vector{1.0F, -part})},
                   kLegacyOpset);
    return x;
}

/// 113 turns are 710, to one part in ten million. What is left is below 400.
Term withinFewTurns(Term x) {
    return lessPeriods(x, rounded(x * (1.0 / 710)), {704, 6});
}

/// The sine of what is left of x after that many half turns, which is at most 1.85. Fitted by least squares.
Term sineOfRest(Term x, Term halfTurns) {
    const Term rest = lessPeriods(x, halfTurns, {3, 0.125F, 0.015625F, static_cast<float>(pi - 3.140625)});
    return oddPolynomial(rest, {-0.16664722, 0.00829901, -0.00018098});
}

Term nearSine(Term x) {
    const Term halfTurns = rounded(x * (1 / pi));
    return sineOfRest(x, halfTurns) * (halfTurns.with("FloorMod", 2) * -2 + 1);
}

/// The quarter turn is added to the count, since adding it to x would round.
Term nearCosine(Term x) {
    const Term halfTurns = (x * (1 / pi)).then("Floor");
    return sineOfRest(x, halfTurns + 0.5) * (halfTurns.with("FloorMod", 2) * 2 + -1);
}

Term sine(Spelling& layer) {
    return nearSine(withinFewTurns(layer.input()));
}

Term cosine(Spelling& layer) {
    return nearCosine(withinFewTurns(layer.input()));
}

Term tangent(Spelling& layer) {
    const Term x = withinFewTurns(layer.input());
    return nearSine(x) / nearCosine(x);
}

/// For slopes from -1 to 1. Fitted by least squares.
Term flatAngle(Term slope) {
    return oddPolynomial(slope, {-0.33208645, 0.18657072, -0.09370126, 0.02464117});
}

Term arcTangent(Spelling& layer) {
    const Term inner = layer.input().clamped(-1, 1), outer = absolute(layer.input()).with("Maximum", 1);
    const Term angle = flatAngle(inner / outer);
    return selected(outer.with("Greater", 1), inner * (pi / 2) - angle, angle);
}

/// By half the angle, which is flat.
Term arcSine(Spelling& layer) {
    const Term x = layer.input();
    return flatAngle(x / (((x * -1 + 1) * (x + 1)).then("Sqrt") + 1)) * 2;
}

/// π/2 less the arcsine would cancel near 1.
Term arcCosine(Spelling& layer) {
    const Term x = layer.input(), size = absolute(x);
    const Term angle = flatAngle(((size * -1 + 1) / (size + 1)).then("Sqrt")) * 2;
    return selected(x.with("Less", 0), angle * -1 + pi, angle);
}

} // namespace

Rules trigonometryRules() {
    return {
        {"Acos", spellOut<arcCosine>}, {"Asin", spellOut<arcSine>}, {"Atan", spellOut<arcTangent>},
        {"Cos", spellOut<cosine>},     {"Sin", spellOut<sine>},     {"Tan", spellOut<tangent>},
    };
}

} // namespace stagescope::legalize

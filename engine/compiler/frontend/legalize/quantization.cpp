#include "compiler/frontend/legalize/rules.h"

#include <algorithm>

namespace stagescope::legalize {
namespace {

/// With more levels, a step is smaller than those of FP16 itself.
constexpr double kMostSteps = 2048;

bool allPositive(Term constant) {
    return constant.isConstant() &&
           std::ranges::all_of(constant.data().floats(), [](float value) { return value > 0; });
}

/// The device computes in nothing but FP16, so this gains no speed.
void spellOutFakeQuantize(Editor& edit, Value value) {
    if (strikes(edit, Fault::MissingLayer, value))
        return;
    Spelling spelling(edit, value);
    const Term x = spelling.input();
    // Constant limits are combined before they are rounded.
    const auto limit = [&](int index) {
        const Term given = spelling.input(index);
        return given.isConstant() ? given.converted(Precision::FP32) : given;
    };
    const Term low = limit(1), high = limit(2), outputLow = limit(3), outputHigh = limit(4), range = high - low;
    const auto levels = static_cast<double>(value.attributes().integer("levels"));
    const bool rounds = levels - 1 <= kMostSteps;
    const double steps = rounds ? levels - 1 : 1;

    const Term span = allPositive(range) ? range : selected(equal(range, range.number(0)), range.number(1), range);
    const Term factor = span.number(steps) / span;
    const Term place = (x * factor + low * factor * -1).clamped(0, static_cast<float>(steps));
    const Term level = rounds ? rounded(place) : place;
    const Term inside = level * ((outputHigh - outputLow) / outputLow.number(steps)) + outputLow;
    if (allPositive(range))
        return spelling.replaceBy(inside);
    const Term upper = selected(x.with("Greater", low.with("Maximum", high)), outputHigh, inside);
    spelling.replaceBy(selected(x.with("Greater", low.with("Minimum", high)), upper, outputLow));
}

} // namespace

Rules quantizationRules() {
    return {
        {"FakeQuantize", spellOutFakeQuantize},
    };
}

} // namespace stagescope::legalize

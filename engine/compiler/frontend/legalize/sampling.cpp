// GridSample gathers each neighbour of its points, with all their channels at once, and adds them up with weights.

#include "network/views/sampling.h"
#include "compiler/frontend/legalize/rules.h"
#include "core/half.h"

#include <algorithm>

namespace stagescope::legalize {
namespace {

using math::Sampling;
using enum Precision;
using enum Sampling::Mode;
using enum Sampling::Padding;

/// One neighbour along one axis, for each point. A null weight is 1.
struct Tap {
    Term index, weight;
};

/// Positions are integers, with this many to a pixel, so that FP16 holds what is left of one.
constexpr double kSteps = 2048;
/// They start this many pixels before the image, so that dividing rounds down. It is even, which keeps ties.
constexpr double kMargin = 1 << 18;

Term product(Term left, Term right) {
    return left && right ? left * right : left ? left : right;
}

std::vector<Tap> constantTaps(Term coordinates, std::int64_t size, const Sampling& sampling) {
    building::Builder& builder = coordinates.builder();
    std::vector<Tap> taps;
    for (const auto& [indices, weights] : math::gridTaps(coordinates.data(), size, sampling))
        taps.push_back({builder.constant(indices.converted(I32)),
                        sampling.mode == Nearest && sampling.padding != Zeros ? Term() : builder.constant(weights)});
    return taps;
}

/// Beyond 6 no neighbour is inside even the smallest image. No step of the reflection rounds.
Term broughtNear(Term x, const Sampling& sampling) {
    if (sampling.padding != Reflection)
        return x.clamped(-6, 6);
    x = x - rounded(x * 0.25) * 4;
    return x.with("Minimum", x * -1 + 2).with("Maximum", x * -1 + -2);
}

/// FP16 would round a position of 1,000 to half a pixel. So the leading bits of a coordinate are scaled as an integer,
/// and only the small rest is not.
Term positionOf(Term coordinate, double size, const Sampling& sampling) {
    const double span = sampling.alignCorners ? size - 1 : size;
    const Term scaled = broughtNear(coordinate, sampling) * (kSteps / 2), leading = rounded(scaled);
    return leading.converted(I32) * span + rounded((scaled - leading) * span).converted(I32) +
           ((size - 1) / 2 + kMargin) * kSteps;
}

Terms weightsOf(Term fraction, Sampling::Mode mode) {
    const Term rest = fraction * -1 + 1;
    if (mode == Linear)
        return {rest, fraction};
    constexpr double a = Sampling::kCubicCoefficient;
    const auto inner = [](Term d) { return (d * (a + 2) + -(a + 3)) * (d * d) + 1; };
    const Term outer = fraction * rest * a;
    return {outer * rest, inner(fraction), inner(rest), outer * fraction};
}

Tap padded(Tap tap, double size, const Sampling& sampling) {
    Term index = tap.index;
    // Other modes reach only one pixel past the border, where the mirror shows the border itself.
    if (sampling.padding == Reflection && sampling.mode == Cubic) {
        const double rim = sampling.alignCorners ? 0 : 1;
        index = index.with("Maximum", index * -1 + -rim).with("Minimum", index * -1 + (2 * (size - 1) + rim));
    }
    index = index.with("Maximum", 0).with("Minimum", size - 1);
    return {index, sampling.padding == Zeros ? product(tap.weight, equal(index, tap.index).asReal()) : tap.weight};
}

std::vector<Tap> computedTaps(Term coordinates, std::int64_t pixels, const Sampling& sampling) {
    const auto size = static_cast<double>(pixels);
    const Term position = positionOf(coordinates, size, sampling), pixel = position.number(kSteps);
    const Term cell = position / pixel;
    if (sampling.mode == Nearest) {
        const Term isOdd = cell - cell / cell.number(2) * 2;
        return {padded({(position + isOdd + (kSteps / 2 - 1)) / pixel + -kMargin, {}}, size, sampling)};
    }
    std::vector<Tap> taps;
    double offset = -kMargin - (sampling.mode == Cubic ? 1 : 0);
    for (const Term weight : weightsOf((position - cell * kSteps).asReal() * (1 / kSteps), sampling.mode))
        taps.push_back(padded({cell + offset++, weight}, size, sampling));
    return taps;
}

/// Every neighbour so far, with every one along the next axis.
std::vector<Tap> crossed(const std::vector<Tap>& corners, const std::vector<Tap>& taps, std::int64_t stride) {
    std::vector<Tap> all;
    for (const Tap& tap : taps) {
        const Term step = tap.index * static_cast<double>(stride);
        for (const Tap& corner : corners)
            all.push_back({corner.index ? corner.index + step : step, product(corner.weight, tap.weight)});
    }
    return all;
}

void spellOutGridSample(Editor& edit, Value value) {
    if (strikes(edit, Fault::MissingLayer, value))
        return;
    const Sampling sampling = layers::samplingOf(callOf(value));
    const Shape sizes = math::subShape(value.input().shape(), 2), strides = math::denseStrides(sizes);
    const bool isConstant = value.input(1).isConstant();
    if (!isConstant && static_cast<float>(std::ranges::max(sizes)) > kHalfMax) {
        edit.change(value).refusal = msg("a computed grid can only sample an image of up to 65504 pixels a side");
        return;
    }
    Spelling spelling(edit, value);
    const Term x = spelling.input().asReal();
    const std::int64_t items = x.size(0), channels = x.size(1), pixels = elementCount(sizes), axes = std::ssize(sizes);
    const std::int64_t count = spelling.input(1).count() / axes, points = count / items;
    const Term grid = spelling.input(1).asReal().reshaped({1, count, axes}).swapped(1, 2);

    std::vector<Tap> corners(1);
    if (items > 1)
        corners[0].index = x.indices({1, 1, count}, [&](auto point) { return point / points * pixels; }).converted(I32);
    for (std::int64_t axis = 0; axis < axes; ++axis) {
        const Term coordinates = grid.sliced(1, {axes - 1 - axis, 1});
        const auto tapsOf = isConstant ? constantTaps : computedTaps;
        corners = crossed(corners, tapsOf(coordinates, sizes[axis], sampling), strides[axis]);
    }
    const Term rows = x.reshaped({items, channels, pixels}).swapped(1, 2).reshaped({1, items * pixels, channels});
    Term sum;
    for (const auto& [index, weight] : corners) {
        const Term part =
            product(rows.gathered(1, index.reshaped({count})), weight ? weight.reshaped({1, count, 1}) : Term());
        sum = sum ? sum + part : part;
    }
    spelling.replaceBy(sum.reshaped({items, points, channels}).swapped(1, 2));
}

} // namespace

Rules samplingRules() {
    return {{"GridSample", spellOutGridSample}};
}

} // namespace stagescope::legalize

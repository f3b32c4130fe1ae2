// L2 norms. No square is ever stored: the Normalize stage sums them within itself.

#include "compiler/frontend/formulas/rules.h"
#include "core/text.h"
#include "network/math/axes.h"

#include <algorithm>
#include <cmath>

namespace stagescope::rewrites::formulas {
namespace {

using enum LengthGuard::Kind;

/// factor x / sqrt(L² + e²), by one stage.
Value normalized(Editor& edit, Value x, const Shape& axes, double guard, double factor) {
    const auto acrossChannels = [&](Value image) {
        Attributes attributes{{"across_spatial", "0"}, {"channel_shared", "1"}};
        attributes.set("eps", static_cast<float>(std::pow(std::max(guard, kLeastHalf), 2)));
        // The stage holds its factor as an FP16 constant.
        const double own = factor >= 1 && factor <= kHalfMax ? factor : 1;
        const Value unit = edit.addLegacy({}, "Normalize", {image}, attributes, {image.shape()},
                                          {{"weights", Tensor::fromFloats({1}, {static_cast<float>(own)})}});
        return own == factor ? unit : power(edit, unit, factor);
    };
    const bool fits = x.rank() == 4 && x.shape()[0] == 1 && longAxes(x.shape(), axes) == longAxes(x.shape(), {1});
    return fits ? acrossChannels(x) : withAxesJoined(edit, x, axes, Place::First, acrossChannels);
}

/// The product of a vector with its own direction is its length, and no term of it is larger than that.
Value lengthFrom(Editor& edit, Value x, Value direction, const Shape& axes) {
    return reduced(edit, "ReduceSum", edit.add("Multiply", {x, direction}), axes);
}

struct Norm {
    Shape axes;
    /// Those that the stage would take.
    Shape stageAxes;
    LengthGuard guard;
};

/// The stage has its channels first in a tensor of rank 3.
Shape stageAxesOf(std::int64_t rank, bool acrossSpatial) {
    const std::int64_t channels = rank == 3 || rank == 1 ? 0 : 1;
    return math::axisRange(channels, acrossSpatial ? rank : std::min(channels + 1, rank));
}

std::optional<Norm> normOf(Value value) {
    const auto rootOf = [&](const char* key) {
        return std::sqrt(std::max<double>(value.attributes().real(key, 0), 0));
    };
    if (value.is("GRN") || value.isLegacy("GRN"))
        return Norm{{1}, stageAxesOf(value.rank(), false), {InsideRoot, rootOf("bias")}};
    if (value.isLegacy("Normalize") && value.rank() >= 2) {
        const bool across = value.attributes().flag("across_spatial", false);
        return Norm{math::axisRange(1, across ? value.rank() : 2),
                    stageAxesOf(value.rank(), across),
                    {InsideRoot, rootOf("eps")}};
    }
    if (!value.is("NormalizeL2") || !value.input(1).isConstant())
        return std::nullopt;
    const Shape axes = value.input(1).integers();
    const bool floors = equalsIgnoringCase(value.attributes().text("eps_mode", "add"), "max");
    return Norm{axes, stageAxesOf(value.rank(), axes != Shape{1}), {floors ? Floor : InsideRoot, rootOf("eps")}};
}

} // namespace

Value unitVectors(Editor& edit, Value x, const Shape& axes, LengthGuard guard, double factor) {
    if (guard.kind == InsideRoot || guard.length <= kNegligibleLength)
        return normalized(edit, x, axes, guard.length, factor);

    // The direction is shortened by L / guard(L). L is counted in a unit near the guard, so that it does not vanish,
    // and is cut off far above the guard, where that ratio is 1, so that it does not overflow.
    const double scale = std::clamp(std::exp2(-std::ceil(std::log2(guard.length))), 1.0 / 1024, 1024.0);
    const double limit = kHalfMax / 2 / scale / std::sqrt(static_cast<double>(lengthAlong(x.shape(), axes)));
    const Value direction = normalized(edit, x, axes, 0, 1);
    const Value length =
        lengthFrom(edit, power(edit, clamped(edit, x, -limit, limit), scale), direction, longAxes(x.shape(), axes));
    const double least = guard.length * scale;
    const Value divisor = guard.kind == Floor ? clamped(edit, length, least) : power(edit, length, 1, least);
    const Value ratio = edit.addLegacy({}, "Eltwise", {length, divisor}, {{"operation", "div"}}, {length.shape()});
    return edit.add("Multiply", {direction, factor == 1 ? ratio : power(edit, ratio, factor)});
}

void spellOutNormalize(Editor& edit, Value normalize) {
    const std::optional<Norm> norm = normOf(normalize);
    if (!norm)
        return;
    const Shape& shape = normalize.shape();
    const bool fits = shape.size() >= 2 && shape.size() <= 4 && norm->guard.kind == InsideRoot &&
                      longAxes(shape, norm->axes) == longAxes(shape, norm->stageAxes);
    const bool repeats = shape.size() != 3 && fits && shape[0] > kMostRepeats;
    if ((fits && !repeats) || edit.strikes(fits ? Fault::StagesPerRow : Fault::ChangedNorm, normalize))
        return;
    edit.because(msg("the device normalises across the channels of one image, with epsilon inside the root, so {0} is "
                     "put in that form",
                     normalize.name()),
                 normalize);
    Value result = unitVectors(edit, normalize.input(), norm->axes, norm->guard);
    if (const auto found = normalize.layer().blobs.find("weights"); found != normalize.layer().blobs.end()) {
        const Tensor weights = found->second;
        const Shape channels = perChannelShape(static_cast<std::int64_t>(weights.size()), normalize.rank());
        result = edit.add("Multiply", {result, edit.constant(weights.reshaped(channels))});
    }
    edit.replace(normalize, result);
}

void spellOutLength(Editor& edit, Value length) {
    const std::optional<Shape> axes = reducedAxes(length);
    if (!axes || edit.strikes(Fault::OverflowingFormula, length))
        return;
    edit.because(
        msg("the squares in {0} could overflow, so it multiplies each vector by its own direction", length.name()),
        length);
    const bool floating = isFloating(length.precision());
    const Value x = floating ? length.input() : converted(edit, length.input(), Precision::FP32);
    const Value result = reshaped(edit, lengthFrom(edit, x, normalized(edit, x, *axes, 0, 1), *axes), length.shape());
    edit.replace(length, floating ? result : converted(edit, result, length.precision()));
}

/// The quotient is the same for the vector's direction, whose sum is at most the root of the number of values.
void fuseAbsoluteNorm(Editor& edit, Value root) {
    const auto [x, divisor] = quotientParts(root);
    const Value summary = beforeBroadcast(divisor);
    const Guarded total = guarded(beforeReshapes(summary));
    const Value sum = beforeReshapes(total.x);
    if (!x || (sum.through("ReduceL1") != x && sum.through("ReduceSum").through("Abs") != x))
        return;
    const std::optional<Shape> axes = reducedAxes(sum);
    if (!axes || total.epsilon > kNegligibleLength || x.shape() != root.shape() || !linesUp(summary, x, *axes) ||
        edit.strikes(Fault::OverflowingFormula, root))
        return;
    edit.because(msg("the sum in {0} could overflow, so each vector is first given the length 1", root.name()), root);
    const Value direction = normalized(edit, x, *axes, total.epsilon, 1);
    const Value size = edit.add("Maximum", {direction, power(edit, direction, -1)});
    const Value safe = clamped(edit, reduced(edit, "ReduceSum", size, *axes), 0.5);
    edit.replace(root, edit.add("Divide", {direction, safe}));
}

void spellOutAbsoluteSum(Editor& edit, Value value) {
    if (edit.strikes(Fault::MissingLayer, value))
        return;
    explainDecomposition(edit, value);
    edit.replace(value, edit.add("ReduceSum", {edit.add("Abs", {value.input()}), value.input(1)}, value.attributes()));
}

} // namespace stagescope::rewrites::formulas

// x / sqrt(the sum or mean of x²), in the many ways in which exporters write L2, RMS and layer normalisations.

#include "compiler/frontend/formulas/rules.h"

#include <cmath>

namespace stagescope::rewrites::formulas {
namespace {

using enum LengthGuard::Kind;

/// sqrt(weight) times the guarded length of x.
struct Divisor {
    /// A SquaredDifference stands for its difference.
    Value x;
    Shape axes;
    double weight = 1;
    LengthGuard guard;
};

Value squared(Value square) {
    if (square.is("SquaredDifference"))
        return square;
    const Value x =
        square.is("Multiply") && square.input(0) == square.input(1) ? square.input() : square.without("Power", 2, 0);
    return x.is("Abs") ? x.input() : x;
}

/// What stands under the root.
std::optional<Divisor> rootOf(Value radicand) {
    const Guarded inner = guarded(beforeReshapes(radicand));
    Value sum = beforeReshapes(inner.x);
    double weight = 1;
    // As for an unbiased variance.
    while (true) {
        const bool divides = sum.is("Divide");
        const auto [rest, constant] = sum.withConstant(divides ? "Divide" : "Multiply");
        const double number = constant.uniform().value_or(0);
        if (!(number > 0))
            break;
        weight *= divides ? 1 / number : number;
        sum = beforeReshapes(rest);
    }
    const std::optional<Shape> axes = sum.is("ReduceSum", "ReduceMean") ? reducedAxes(sum) : std::nullopt;
    const Value x = squared(sum.input());
    if (!axes || !x || x.shape() != sum.input().shape())
        return std::nullopt;
    if (sum.is("ReduceMean"))
        weight /= static_cast<double>(lengthAlong(x.shape(), *axes));
    return Divisor{x, *axes, weight, {inner.isFloor ? Floor : InsideRoot, std::sqrt(inner.epsilon / weight)}};
}

std::optional<Divisor> divisorOf(Value value) {
    const Guarded outer = guarded(beforeReshapes(value));
    const Value root = beforeReshapes(outer.x);
    std::optional<Divisor> divisor;
    if (root.is("ReduceL2") && root.input(1).isConstant())
        divisor = Divisor{root.input(), reducedAxes(root).value_or(Shape())};
    else if (const Value radicand = root.is("Sqrt") ? root.input() : root.without("Power", 0.5F, 0))
        divisor = rootOf(radicand);
    if (!divisor)
        return std::nullopt;
    const LengthGuard guard{outer.isFloor ? Floor : Added, outer.epsilon / std::sqrt(divisor->weight)};
    if (std::min(guard.length, divisor->guard.length) > kNegligibleLength)
        return std::nullopt;
    if (guard.length > divisor->guard.length)
        divisor->guard = guard;
    return divisor;
}

/// For 1 / divisor.
std::optional<Divisor> divisorOfInverse(Value inverse) {
    const Value radicand = beforeReshapes(inverse).without("Power", -0.5F, 0);
    return radicand ? rootOf(radicand) : divisorOf(inverted(beforeReshapes(inverse)));
}

/// The a and b of a - b, or nulls.
std::pair<Value, Value> differenceParts(Value difference) {
    if (difference.is("Subtract", "SquaredDifference"))
        return {difference.input(0), difference.input(1)};
    for (const auto& [a, negative] : difference.operands("Add"))
        if (const Value b = negative.is("Negative") ? negative.input() : negative.without("Multiply", -1, 0))
            return {a, b};
    return {};
}

bool isMeanOf(Value term, Value y, const Shape& axes) {
    const Value summary = beforeBroadcast(term), mean = beforeReshapes(summary);
    if (!y || !term || y.rank() <= (axes.empty() ? -1 : axes.back()) || !linesUp(summary, y, axes))
        return false;
    // The step before has moved a Transpose behind the mean.
    if (mean.is("Transpose") && y.is("Transpose") && mean.input(1).isConstant() && y.input(1).isConstant() &&
        mean.input(1).integers() == y.input(1).integers() && mean.shape() == summary.shape())
        return mean.input().through("ReduceMean") == y.input();
    return mean.through("ReduceMean") == y && reducedAxes(mean) == axes;
}

/// The y of y - mean(y), or null.
Value centred(Value difference, const Shape& axes) {
    const auto [y, mean] = differenceParts(difference);
    return isMeanOf(mean, y, axes) ? y : Value();
}

/// (y - mean(y)) / divisor
Value standardScore(Editor& edit, Value y, const Divisor& divisor) {
    if (divisor.guard.kind == Floor && divisor.guard.length > kNegligibleLength) {
        const Value difference = standardized(edit, y, {.axes = divisor.axes, .divides = false});
        return unitVectors(edit, difference, divisor.axes, divisor.guard, 1 / std::sqrt(divisor.weight));
    }
    const auto count = static_cast<double>(lengthAlong(y.shape(), divisor.axes));
    const double deviation = std::max(divisor.guard.length / std::sqrt(count), kLeastHalf);
    const bool inside = divisor.guard.kind == InsideRoot;
    const Value score = standardized(edit, y, {divisor.axes, inside ? deviation * deviation : deviation, inside});
    const auto factor = static_cast<float>(1 / std::sqrt(divisor.weight * count));
    return factor == 1 ? score : withNumber(edit, "Multiply", score, factor);
}

/// Says whether to go on, and if so gives the reason.
bool takeOver(Editor& edit, Value root) {
    if (edit.strikes(Fault::OverflowingFormula, root))
        return false;
    edit.because(msg("the layers that end in {0} compute one norm, whose stage stores no square", root.name()), root);
    return true;
}

/// Says whether x / divisor is a norm.
bool fuse(Editor& edit, Value root, Value x, Value summary, const std::optional<Divisor>& divisor) {
    if (!divisor || x.shape() != root.shape() || x.shape() != divisor->x.shape() ||
        !linesUp(summary, x, divisor->axes) || x.is("SquaredDifference"))
        return false;
    const Value y = centred(x, divisor->axes);
    if (x != divisor->x && (!y || y != centred(divisor->x, divisor->axes)))
        return false;
    if (takeOver(edit, root))
        edit.replace(root, y && y.shape() == x.shape()
                               ? standardScore(edit, y, *divisor)
                               : unitVectors(edit, x, divisor->axes, divisor->guard, 1 / std::sqrt(divisor->weight)));
    return true;
}

/// gamma / divisor
struct Scale {
    /// Null for 1.
    Value gamma;
    Value summary;
    std::optional<Divisor> divisor;
};

Scale scaleOf(Value scale) {
    if (scale.is("Divide"))
        return {scale.input(0), scale.input(1), divisorOf(scale.input(1))};
    for (const auto& [gamma, inverse] : scale.operands("Multiply"))
        if (const std::optional<Divisor> divisor = divisorOfInverse(inverse))
            return {gamma, inverse, divisor};
    return {{}, scale, divisorOfInverse(scale)};
}

} // namespace

void fuseLength(Editor& edit, Value root) {
    // torch.cdist is exported with the exponent 1 / (2 + 1e-6).
    const Value sum = beforeReshapes(root.is("Sqrt") ? root.input() : root.without("Power", 0.5F, 1e-6F));
    const Value x = squared(sum.through("ReduceSum"));
    if (!x || x.is("SquaredDifference") || !isFloating(root.precision()) || !sum.input(1).isConstant() ||
        x.shape() != sum.input().shape() || elementCount(root.shape()) != elementCount(sum.shape()) ||
        edit.strikes(Fault::OverflowingFormula, root))
        return;
    edit.because(msg("the layers that end in {0} compute one {1}", root.name(), "ReduceL2"), root);
    const Value length = edit.add("ReduceL2", {x, sum.input(1)}, sum.attributes(), 4);
    edit.replace(root, reshaped(edit, inTypeOf(edit, root, length), root.shape()));
}

void fuseNorm(Editor& edit, Value root) {
    if (!isFloating(root.precision()))
        return;
    if (root.is("Divide")) {
        const Value summary = beforeBroadcast(root.input(1));
        fuse(edit, root, root.input(), summary, divisorOf(summary));
        return;
    }
    for (const auto& [x, factor] : root.operands("Multiply"))
        if (const Value summary = beforeBroadcast(factor); fuse(edit, root, x, summary, divisorOfInverse(summary)))
            return;
}

void fuseDistributedNorm(Editor& edit, Value sum) {
    for (const auto& [scaled, shift] : sum.operands("Add"))
        for (const auto& [x, factor] : scaled.operands("Multiply")) {
            const auto [beta, scaledMean] = differenceParts(shift);
            const Value mean = x ? scaledMean.without("Multiply", factor) : Value();
            if (!mean || shift.is("SquaredDifference"))
                continue;
            const auto [gamma, summary, divisor] = scaleOf(factor);
            if (!divisor)
                continue;
            // The product may read past a Broadcast that changes nothing.
            const Value y = centred(divisor->x, divisor->axes);
            if (!y || (x != y && (x != beforeBroadcast(y) || x.shape() != y.shape())) ||
                y.shape() != divisor->x.shape() || !isMeanOf(mean, y, divisor->axes) ||
                !linesUp(summary, y, divisor->axes))
                continue;
            if (takeOver(edit, sum)) {
                const Value score = standardScore(edit, y, *divisor);
                edit.replace(sum, edit.add("Add", {gamma ? edit.add("Multiply", {score, gamma}) : score, beta}));
            }
            return;
        }
}

} // namespace stagescope::rewrites::formulas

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

/// The y of y - mean(y), or null.
Value centred(Value difference, const Shape& axes) {
    const auto isMeanOf = [&](Value term, Value y) {
        const Value mean = beforeReshapes(beforeBroadcast(term));
        return mean.through("ReduceMean") == y && reducedAxes(mean) == axes && linesUp(beforeBroadcast(term), y, axes);
    };
    if (difference.is("Subtract", "SquaredDifference") && isMeanOf(difference.input(1), difference.input()))
        return difference.input();
    for (const auto& [y, negative] : difference.operands("Add"))
        if (y && isMeanOf(negative.without("Multiply", -1, 0), y))
            return y;
    return {};
}

/// Says whether x / divisor is a norm.
bool fuse(Editor& edit, Value root, Value x, Value summary, const std::optional<Divisor>& divisor) {
    if (!divisor || x.shape() != root.shape() || x.shape() != divisor->x.shape() ||
        !linesUp(summary, x, divisor->axes) || x.is("SquaredDifference"))
        return false;
    const Value y = centred(x, divisor->axes);
    if (x != divisor->x && (!y || y != centred(divisor->x, divisor->axes)))
        return false;
    if (edit.strikes(Fault::OverflowingFormula, root))
        return true;
    edit.because(msg("the layers that end in {0} compute one norm, whose stage stores no square", root.name()), root);
    const LengthGuard guard = divisor->guard;
    if (!y || y.shape() != x.shape() || (guard.kind == Floor && guard.length > kNegligibleLength)) {
        edit.replace(root, unitVectors(edit, x, divisor->axes, guard, 1 / std::sqrt(divisor->weight)));
        return true;
    }
    const auto count = static_cast<double>(lengthAlong(x.shape(), divisor->axes));
    const double deviation = std::max(guard.length / std::sqrt(count), kLeastHalf);
    const bool inside = guard.kind == InsideRoot;
    Attributes attributes{{"normalize_variance", "true"}, {"eps_mode", inside ? "inside_sqrt" : "outside_sqrt"}};
    attributes.set("eps", static_cast<float>(inside ? deviation * deviation : deviation));
    const Value score = edit.add("MVN", {y, edit.integers(divisor->axes)}, attributes, 6);
    const auto factor = static_cast<float>(1 / std::sqrt(divisor->weight * count));
    edit.replace(root, factor == 1 ? score : withNumber(edit, "Multiply", score, factor));
    return true;
}

} // namespace

void fuseLength(Editor& edit, Value root) {
    const Value sum = root.is("Sqrt") ? root.input() : root.without("Power", 0.5F, 0);
    const Value x = squared(sum.through("ReduceSum"));
    if (!x || x.is("SquaredDifference") || !isFloating(root.precision()) || !sum.input(1).isConstant() ||
        x.shape() != sum.input().shape() || root.shape() != sum.shape() ||
        edit.strikes(Fault::OverflowingFormula, root))
        return;
    edit.because(msg("the layers that end in {0} compute one {1}", root.name(), "ReduceL2"), root);
    edit.replace(root, edit.add("ReduceL2", {x, sum.input(1)}, sum.attributes(), 4));
}

void fuseNorm(Editor& edit, Value root) {
    if (!isFloating(root.precision()))
        return;
    if (root.is("Divide")) {
        const Value summary = beforeBroadcast(root.input(1));
        fuse(edit, root, root.input(), summary, divisorOf(summary));
        return;
    }
    for (const auto& [x, factor] : root.operands("Multiply")) {
        const Value summary = beforeBroadcast(factor), inverse = beforeReshapes(summary);
        const Value radicand = inverse.without("Power", -0.5F, 0);
        if (fuse(edit, root, x, summary, radicand ? rootOf(radicand) : divisorOf(inverted(inverse))))
            return;
    }
}

} // namespace stagescope::rewrites::formulas

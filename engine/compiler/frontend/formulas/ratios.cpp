// An overlap of boxes divides areas by areas, and one of oriented boxes determinants by determinants. The lengths and
// the result fit FP16, but the products between overflow for large boxes and vanish for small ones. No one scale serves
// all boxes, so those products are computed in wide numbers.

#include "compiler/frontend/formulas/rules.h"
#include "compiler/frontend/formulas/wide_numbers.h"

#include <algorithm>

namespace stagescope::rewrites::formulas {
namespace {

/// The limits of the recursion, and of the exponents that FP16 counts exactly.
constexpr int kDeepest = 48;
constexpr double kHighestDegree = 8;

Value squared(Value value) {
    return value.is("Power") && value.shape() == value.input().shape() ? value.without("Power", 2, 0) : Value();
}

Value radicandOf(Value value) {
    const bool isPower = value.is("Power") && value.shape() == value.input().shape();
    return isPower ? value.without("Power", 0.5F, 0) : value.through("Sqrt");
}

/// A product of two distances between corners. Other roots, of scores or of gradients, are left as they are.
bool isArea(Value value) {
    const auto isSide = [](Value side) { return beforeReshapes(side).is("Subtract"); };
    return value.is("Multiply") && value.input(0) != value.input(1) && std::ranges::all_of(value.inputs(), isSide);
}

/// The x of max(x, floor), with a floor that is not negative.
Guarded flooredOf(Value value) {
    if (value.is("ReLU"))
        return {value.input(), 0, true};
    const Guarded guard = value.is("Clamp", "Maximum") ? guarded(value) : Guarded();
    return guard.isFloor && guard.x.shape() == value.shape() ? guard : Guarded();
}

/// The inputs that a layer takes as wide numbers. None if it cannot be computed in those.
std::vector<Value> operandsOf(Value value) {
    if (value.layer().outputs.empty() || !isFloating(value.precision()))
        return {};
    for (const Value only : {squared(value), radicandOf(value), flooredOf(value).x, value.through("Negative")})
        if (only)
            return {only};
    std::vector<Value> inputs = value.inputs();
    if (!value.is("Add", "Subtract", "Multiply", "Divide", "Maximum", "Minimum"))
        inputs.resize(movedInputs(value));
    return inputs;
}

/// What is known of a layer's result.
struct Growth {
    /// How many lengths are multiplied in it: 2 for an area, and 0 for what stays near 1 whatever the inputs.
    double degree = 1;
    /// The longest way back to a plain tensor.
    int depth = 0;
    /// It is a ratio of products or the root of an area, perhaps scaled or summed. It may be huge as well.
    bool isRatio = false;

    bool isWide() const { return degree > 1 || isRatio; }
};

class Widener {
public:
    explicit Widener(Editor& edit) : edit_(edit) {}

    /// Is offered each layer after those that it reads.
    void measure(Value value) {
        const Growth growth = grown(value);
        if (growth.depth <= kDeepest && growth.degree <= kHighestDegree)
            growths_[value.id()] = growth;
    }

    /// Gives a ratio back as a plain tensor, where a layer needs it so.
    void narrow(Value value) {
        const bool isLogarithm = value.is("Log") && growthOf(value.input()).isRatio;
        const auto needsPlain = [&](Value reader) { return !reader.is("Log") && !growthOf(reader).isRatio; };
        if (!isLogarithm && !(growthOf(value).isRatio && std::ranges::any_of(value.readers(), needsPlain)))
            return;
        if (edit_.strikes(Fault::OverflowingFormula, value))
            return;
        edit_.because(
            msg("the products before {0} could leave FP16's range, so they carry exponents of their own", value.name()),
            value);
        const Wide wide = wideFor(isLogarithm ? value.input() : value);
        const Value plain = isLogarithm ? logarithm(edit_, wide) : narrowed(edit_, wide);
        // Nothing is known of its growth, so it is never taken apart again.
        if (!isLogarithm)
            known_[plain.port()] = wide;
        edit_.replace(value, plain);
    }

private:
    Growth growthOf(Value value) const {
        const auto found = growths_.find(value.id());
        return found != growths_.end() ? found->second : Growth();
    }

    Growth grown(Value value) const {
        if (value.is("Const", "Sin", "Cos", "Tanh", "Sigmoid", "HSigmoid", "HardSigmoid", "Erf", "SoftMax", "Sign") ||
            (value.is("Convert") && value.input().precision() == Precision::Bool) ||
            (value.is("Clamp") && value.attributes().real("min") > -8 && value.attributes().real("max") < 8))
            return {0};
        std::vector<Growth> operands;
        for (const Value operand : operandsOf(value))
            operands.push_back(growthOf(operand));
        if (operands.empty())
            return {};
        const Growth &left = operands.front(), &right = operands.back();
        Growth growth{std::ranges::max(operands, {}, &Growth::degree).degree};
        if (value.is("Multiply") || squared(value)) {
            growth.degree = left.degree + right.degree;
        } else if (const Value radicand = radicandOf(value)) {
            growth.degree /= 2;
            growth.isRatio = left.degree == 2 && isArea(radicand);
        } else if (value.is("Divide") && !value.input(1).isConstant()) {
            growth = {.isRatio = left.degree >= 2 && right.degree >= 2};
        }
        // Ratios may be infinite in FP16, with either sign, until they are scaled down or summed.
        if (value.is("Add", "Subtract", "Multiply", "Divide") && std::ranges::any_of(operands, &Growth::isRatio))
            growth.isRatio |= value.input().isConstant() || value.input(1).isConstant() ||
                              (value.is("Add", "Subtract") && left.isRatio && right.isRatio);
        if (growth.isWide())
            growth.depth = 1 + std::ranges::max(operands, {}, &Growth::depth).depth;
        return growth;
    }

    Wide wideFor(Value value) {
        const auto isThere = [&](Value part) { return part && edit_.network().contains(part.id()); };
        Wide& wide = known_[value.port()];
        if (!isThere(wide.digits) || !isThere(wide.exponent))
            wide = growthOf(value).isWide() ? built(value) : wideOf(edit_, value);
        return wide;
    }

    Wide built(Value value) {
        std::vector<Wide> operands;
        for (const Value operand : operandsOf(value))
            operands.push_back(wideFor(operand));
        Wide x = operands.front();
        if (squared(value))
            return combined(edit_, "Multiply", x, x);
        if (radicandOf(value))
            return squareRoot(edit_, x);
        if (const Guarded floor = flooredOf(value); floor.x) {
            if (floor.epsilon == 0)
                return positivePart(edit_, x);
            const Tensor least = Tensor::fromFloats({}, {static_cast<float>(floor.epsilon)});
            return combined(edit_, "Maximum", x, wideOf(edit_, least, value.precision()));
        }
        if (value.is("Negative")) {
            x.digits = power(edit_, x.digits, -1);
            return x;
        }
        if (movedInputs(value) == 0)
            return combined(edit_, value.layer().type, x, operands.back());
        std::vector<Value> digits, exponents;
        for (const Wide& operand : operands) {
            digits.push_back(operand.digits);
            exponents.push_back(operand.exponent);
        }
        return {repeatedOn(edit_, value, digits), repeatedOn(edit_, value, exponents),
                std::ranges::max(operands, {}, &Wide::bound).bound,
                std::ranges::any_of(operands, &Wide::mayHaveCancelled)};
    }

    Editor& edit_;
    std::map<LayerId, Growth> growths_;
    std::map<PortId, Wide> known_;
};

} // namespace

void widenRatios(Editor& edit) {
    Widener widener(edit);
    edit.sweep({{"", [&](Editor&, Value value) { widener.measure(value); }}});
    edit.sweep({{"", [&](Editor&, Value value) { widener.narrow(value); }}});
}

} // namespace stagescope::rewrites::formulas

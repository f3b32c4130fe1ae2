// A quantised network sums products of 8-bit steps in 32 bits, and scales the sums afterwards. Two such products can
// pass FP16's limit. With the scales in the operands, every tensor is as large as before the quantisation.

#include "compiler/frontend/formulas/intervals.h"
#include "compiler/frontend/formulas/rules.h"
#include "network/math/movement.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace stagescope::rewrites::formulas {
namespace {

/// Whole numbers below this are those of a filter or a mask, and no steps.
constexpr double kLeastSteps = 32;

/// Casts do not count, since the sums are never stored.
Value beforeCasts(Value value) {
    while (value.is("Convert") && !(isFloating(value.input().precision()) && !isFloating(value.precision())))
        value = value.input();
    return value;
}

bool isProduct(Value value) {
    return value.is("MatMul", "Convolution", "GroupConvolution") && value.input().rank() > 1 &&
           value.input(1).rank() > 1;
}

bool holdsSteps(Value operand) {
    if (operand.isConstant()) {
        // Ordinary weights are many, and give themselves away at once.
        const std::int64_t few = std::min<std::int64_t>(elementCount(operand.shape()), 16);
        const auto isWhole = [](float number) { return number == std::floor(number); };
        if (!std::ranges::all_of(math::strided(operand.data(), {few}, {1}).floats(), isWhole))
            return false;
    }
    const Interval range = Intervals().of(operand);
    return range.whole && range.magnitude() >= kLeastSteps;
}

struct Factor {
    Value values;
    /// In which it meets the sums.
    Shape shape;

    bool isConstant() const { return values.isConstant(); }
};

/// The scales of the two operands are multiplied first, and FP16 may lose that product.
std::vector<Factor> factorsOf(Value whole) {
    const Value inner = beforeReshapes(whole);
    if (!inner.is("Multiply"))
        return {{whole, whole.shape()}};
    std::vector<Factor> factors;
    for (const Value part : inner.inputs()) {
        const std::int64_t count = elementCount(part.shape());
        const bool isFull = count == elementCount(whole.shape());
        if (!isFull && count != 1 && inner != whole)
            return {{whole, whole.shape()}};
        factors.push_back({part, isFull ? whole.shape() : count == 1 ? Shape() : part.shape()});
    }
    return factors;
}

/// The shape in which a factor of the product's result can be one of that operand instead.
std::optional<Shape> shapeIn(Value product, int operand, const Factor& factor) {
    const std::int64_t count = elementCount(factor.shape), rank = product.rank();
    const Shape& own = product.input(operand).shape();
    Shape shape(own.size(), 1), along(rank, 1);
    if (count == 1)
        return Shape();
    if (product.is("MatMul")) {
        along[rank - 2 + operand] = product.shape()[rank - 2 + operand];
        const bool isTransposed = product.attributes().flag(operand == 0 ? "transpose_a" : "transpose_b", false);
        shape[own.size() - 2 + (isTransposed ? 1 - operand : operand)] = count;
    } else if (operand == 1) {
        along[1] = product.shape()[1];
        std::copy_n(own.begin(), own.size() - rank + 1, shape.begin());
    }
    return widened(factor.shape, rank) == along ? std::optional(shape) : std::nullopt;
}

/// Says whether `sums` times `factor` is such a product.
bool scaleOperands(Editor& edit, Value scaled, Value sums, Value factor) {
    Value product = beforeCasts(sums), biases;
    for (const auto& [first, second] : beforeCasts(sums).operands("Add"))
        if (isProduct(beforeCasts(first)))
            std::tie(product, biases) = std::pair(beforeCasts(first), second);
    if (!isProduct(product) || product.shape() != scaled.shape() ||
        !(holdsSteps(product.input(1)) || (product.input().isConstant() && holdsSteps(product.input()))))
        return false;
    std::vector<Factor> factors = factorsOf(factor);
    // Constants come first, so that they are folded into the biases.
    const auto computed = std::stable_partition(factors.begin(), factors.end(), std::mem_fn(&Factor::isConstant));
    const auto shrinks = [](const Factor& constant) { return Intervals().of(constant.values).magnitude() < 1; };
    // The step fuseScales moves constants into a convolution's weights.
    if (computed == factors.end() && (!product.is("MatMul") || std::ranges::none_of(factors, shrinks)))
        return false;

    // A constant goes to the weights, and a measured scale to what was measured. Each operand gets one if it can.
    std::array<std::vector<Factor>, 2> shares;
    for (const Factor& each : factors) {
        const auto merit = [&](int operand) {
            return std::tuple(shapeIn(product, operand, each).has_value(),
                              product.input(operand).isConstant() == each.isConstant(), shares.at(operand).empty());
        };
        const int operand = merit(1) > merit(0) ? 1 : 0;
        if (!shapeIn(product, operand, each))
            return false;
        shares.at(operand).push_back(each);
    }
    if (edit.strikes(Fault::OverflowingFormula, scaled))
        return true;

    edit.because(msg("the sums of {0} would overflow, so its operands are scaled first", product.name()), scaled);
    const auto shaped = [&](const Factor& each, const Shape& shape) {
        return reshaped(edit, inTypeOf(edit, scaled, each.values), shape);
    };
    std::vector<Value> operands;
    for (const int operand : {0, 1}) {
        Value x = inTypeOf(edit, scaled, product.input(operand));
        for (const Factor& each : shares.at(operand))
            x = edit.add("Multiply", {x, shaped(each, *shapeIn(product, operand, each))});
        operands.push_back(x);
    }
    Value result = repeatedOn(edit, product, operands);
    if (biases) {
        biases = inTypeOf(edit, scaled, biases);
        for (const Factor& each : factors)
            biases = edit.add("Multiply", {biases, shaped(each, each.shape)});
        result = edit.add("Add", {result, biases});
    }
    edit.replace(scaled, result);
    return true;
}

} // namespace

void scaleBeforeProduct(Editor& edit, Value scaled) {
    if (!isFloating(scaled.precision()) || !edit.network().hasWeights)
        return;
    for (const auto& [sums, factor] : scaled.operands("Multiply"))
        if (scaleOperands(edit, scaled, sums, factor))
            return;
}

} // namespace stagescope::rewrites::formulas

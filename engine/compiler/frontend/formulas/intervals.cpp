#include "compiler/frontend/formulas/intervals.h"

#include "compiler/frontend/formulas/pieces.h"
#include "network/math/axes.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace stagescope::rewrites::formulas {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();
constexpr int kDeepest = 16;

Interval ofConstant(const Tensor& values) {
    Interval range{kInfinity, -kInfinity, true, true};
    for (const float number : values.floats()) {
        if (std::isnan(number))
            return {};
        range.low = std::min<double>(range.low, number);
        range.high = std::max<double>(range.high, number);
        range.whole = range.whole && std::isfinite(number) && number == std::floor(number);
        range.exact = range.exact && toFloat(toHalf(number)) == number;
    }
    return range;
}

Interval product(const Interval& left, const Interval& right) {
    const auto times = [](double a, double b) { return a == 0 || b == 0 ? 0 : a * b; };
    const auto [low, high] = std::minmax({times(left.low, right.low), times(left.low, right.high),
                                          times(left.high, right.low), times(left.high, right.high)});
    return {low, high};
}

Interval quotient(const Interval& left, const Interval& right) {
    return right.low > 0 || right.high < 0 ? product(left, {1 / right.high, 1 / right.low}) : Interval();
}

/// Of a Clamp or a ReLU. A limit that no integer reaches is none.
std::pair<double, double> limitsOf(Value value) {
    const auto limit = [&](const char* key) {
        const double number = value.attributes().real(key);
        return std::abs(number) > std::numeric_limits<std::int32_t>::max() ? number * kInfinity : number;
    };
    return value.is("ReLU") ? std::pair(0.0, kInfinity) : std::pair(limit("min"), limit("max"));
}

/// The bounds of a layer that has wholeOperands().
Interval combined(Value value, const std::vector<Interval>& operands) {
    const Interval &a = operands.front(), &b = operands.back();
    if (value.is("Add"))
        return {a.low + b.low, a.high + b.high};
    if (value.is("Subtract"))
        return {a.low - b.high, a.high - b.low};
    if (value.is("Multiply"))
        return value.input(0) == value.input(1) ? Interval{0, product(a, a).high} : product(a, b);
    if (value.is("Negative"))
        return {-a.high, -a.low};
    if (value.is("Abs"))
        return {std::max({a.low, -a.high, 0.0}), a.magnitude()};
    if (value.is("ReLU", "Clamp")) {
        const auto [low, high] = limitsOf(value);
        return {std::min(std::max(a.low, low), high), std::min(std::max(a.high, low), high)};
    }
    if (value.is("Maximum"))
        return {std::max(a.low, b.low), std::max(a.high, b.high)};
    if (value.is("Minimum"))
        return {std::min(a.low, b.low), std::min(a.high, b.high)};
    if (value.is("Mod", "FloorMod"))
        return {(value.is("Mod") ? a.low : b.low) >= 0 ? 0 : -b.magnitude(), b.magnitude()};
    if (value.is("ReduceSum")) {
        const double count = static_cast<double>(elementCount(value.input().shape())) /
                             static_cast<double>(std::max<std::int64_t>(elementCount(value.shape()), 1));
        return product(a, {count, count});
    }
    return {std::ranges::min(operands, {}, &Interval::low).low, std::ranges::max(operands, {}, &Interval::high).high};
}

} // namespace

std::vector<int> wholeOperands(Value value) {
    if (value.is("Add", "Subtract", "Multiply", "Maximum", "Minimum", "Mod", "FloorMod"))
        return {0, 1};
    if (value.is("Select"))
        return {1, 2};
    if (value.is("Negative", "Abs", "ReLU", "Clamp", "ReduceSum", "ReduceMax", "ReduceMin", "Reshape", "Squeeze",
                 "Unsqueeze", "Transpose", "StridedSlice", "Split", "VariadicSplit", "Gather", "GatherElements", "Tile",
                 "Broadcast"))
        return {0};
    std::vector<int> all(value.is("Concat") ? value.layer().inputs.size() : 0);
    std::iota(all.begin(), all.end(), 0);
    return all;
}

Interval Intervals::of(Value value, int depth) {
    if (!value)
        return {};
    if (const auto found = known_.find(value.port()); found != known_.end())
        return found->second;
    Interval range = depth < kDeepest ? derived(value, depth + 1) : Interval();
    if (const Precision type = value.precision(); !isFloating(type)) {
        if (type == Precision::Bool || type == Precision::U8)
            range = {0, type == Precision::Bool ? 1.0 : 255.0};
        range = {std::floor(range.low), std::ceil(range.high), true, range.magnitude() <= kExactInHalf, true};
    } else if (std::isfinite(range.magnitude()) && range.magnitude() > std::numeric_limits<std::int32_t>::max()) {
        range.whole = false;
    }
    return known_[value.port()] = range;
}

Interval Intervals::derived(Value value, int depth) {
    const auto input = [&](int index) { return of(value.input(index), depth); };
    if (value.isConstant())
        return ofConstant(value.data());
    if (value.is("Convert"))
        return input(0);
    if (value.is("TopK") && value.port().index == 1) {
        const Shape& shape = value.input().shape();
        return {0, static_cast<double>(shape[math::axisIndex(value.attributes().integer("axis"), shape.size())] - 1)};
    }
    if (value.is("Floor", "Ceiling", "Round")) {
        const Interval x = input(0);
        return {std::floor(x.low), std::ceil(x.high), !x.whole || x.exact, true};
    }
    if (value.is("Divide"))
        return quotient(input(0), input(1));
    if (value.isLegacy("Clamp"))
        return {value.attributes().real("min"), value.attributes().real("max")};
    if (value.is("Sqrt"))
        return {std::sqrt(std::max(input(0).low, 0.0))};
    if (value.is("ReduceMean"))
        return {input(0).low, input(0).high};
    if (value.is("Exp", "Sigmoid", "SoftMax", "SoftPlus", "SquaredDifference", "ReduceL1", "ReduceL2") ||
        value.without("Power", 2, 0))
        return {0};

    std::vector<Interval> operands;
    for (const int index : wholeOperands(value))
        operands.push_back(input(index));
    if (operands.empty())
        return {};
    Interval range = combined(value, operands);
    if (std::isnan(range.low) || std::isnan(range.high))
        return {};
    const bool grows = value.is("Add", "Subtract", "Multiply", "ReduceSum");
    range.whole = std::ranges::all_of(operands, &Interval::whole) && range.low == std::floor(range.low) &&
                  range.high == std::floor(range.high);
    range.exact = std::ranges::all_of(operands, &Interval::exact) && (!grows || range.magnitude() <= kExactInHalf);
    range.counted = std::ranges::any_of(operands, &Interval::counted);
    return range;
}

} // namespace stagescope::rewrites::formulas

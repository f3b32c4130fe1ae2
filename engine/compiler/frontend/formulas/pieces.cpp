#include "compiler/frontend/formulas/pieces.h"

#include "network/math/axes.h"

#include <algorithm>

namespace stagescope::rewrites::formulas {

Value power(Editor& edit, Value x, double scale, double shift, double exponent) {
    Attributes attributes;
    attributes.set("scale", static_cast<float>(scale));
    attributes.set("shift", static_cast<float>(shift));
    attributes.set("power", static_cast<float>(exponent));
    return edit.addLegacy({}, "Power", {x}, attributes, {x.shape()});
}

Value clamped(Editor& edit, Value x, double low, double high) {
    Attributes bounds;
    bounds.set("min", static_cast<float>(low));
    bounds.set("max", static_cast<float>(high));
    return edit.addLegacy({}, "Clamp", {x}, bounds, {x.shape()});
}

Value reduced(Editor& edit, std::string_view type, Value x, const Shape& axes) {
    if (axes.empty())
        return x;
    Shape shape = x.shape();
    for (const std::int64_t axis : axes)
        shape.at(axis) = 1;
    return edit.addLegacy({}, type, {x, edit.integers(axes)}, {{"keep_dims", "1"}}, {shape});
}

Value converted(Editor& edit, Value x, Precision precision) {
    return edit.add("Convert", {x}, {{"destination_type", std::string(toString(precision))}});
}

Value inTypeOf(Editor& edit, Value other, Value x) {
    return x.precision() == other.precision() ? x : converted(edit, x, other.precision());
}

Value reshaped(Editor& edit, Value x, const Shape& shape) {
    return x.shape() == shape ? x : edit.reshape(x, shape);
}

Value withAxesJoined(Editor& edit, Value x, const Shape& axes, Place place,
                     const std::function<Value(Value)>& formula) {
    const Shape& shape = x.shape();
    const std::vector<bool> chosen = math::axisFlags(axes, shape.size());
    // Neighbours that move together are one axis, and those of size 1 are none.
    Shape runs;
    std::vector<bool> leads;
    for (std::size_t axis = 0; axis < shape.size(); ++axis) {
        if (shape[axis] == 1)
            continue;
        if (const bool first = chosen[axis] == (place == Place::First); leads.empty() || leads.back() != first) {
            leads.push_back(first);
            runs.push_back(1);
        }
        runs.back() *= shape[axis];
    }
    Shape order = math::axisRange(0, std::ssize(runs)), back(runs.size());
    std::stable_partition(order.begin(), order.end(), [&](std::int64_t run) { return leads[run]; });
    for (std::int64_t run = 0; run < std::ssize(runs); ++run)
        back[order[run]] = run;

    const bool moves = !std::ranges::is_sorted(order);
    const Value moved = moves ? edit.transpose(reshaped(edit, x, runs), order) : x;
    const std::int64_t length = lengthAlong(shape, axes),
                       rest = elementCount(shape) / std::max<std::int64_t>(length, 1);
    Value result =
        formula(reshaped(edit, moved, place == Place::First ? Shape{1, length, 1, rest} : Shape{1, 1, rest, length}));
    if (moves)
        result = edit.transpose(reshaped(edit, result, moved.shape()), back);
    return reshaped(edit, result, shape);
}

std::optional<Shape> reducedAxes(Value reduction) {
    if (!reduction.input(1).isConstant())
        return std::nullopt;
    return longAxes(reduction.input().shape(), reduction.input(1).integers());
}

Shape longAxes(const Shape& shape, const Shape& axes) {
    const std::vector<bool> chosen = math::axisFlags(axes, shape.size());
    Shape kept = math::axisRange(0, std::ssize(shape));
    std::erase_if(kept, [&](std::int64_t axis) { return !chosen[axis] || shape[axis] == 1; });
    return kept;
}

std::int64_t lengthAlong(const Shape& shape, const Shape& axes) {
    std::int64_t length = 1;
    for (const std::int64_t axis : longAxes(shape, axes))
        length *= shape[axis];
    return length;
}

int movedInputs(Value value) {
    if (value.is("Concat"))
        return static_cast<int>(value.layer().inputs.size());
    const bool moves = value.is("Reshape", "Squeeze", "Unsqueeze", "Transpose", "Slice", "StridedSlice", "Split",
                                "VariadicSplit", "Gather", "GatherElements", "GatherND", "Tile", "Broadcast");
    return moves || beforeReshapes(value) != value ? 1 : 0;
}

Value repeatedOn(Editor& edit, Value value, const std::vector<Value>& first) {
    std::vector<Value> inputs = value.inputs();
    std::ranges::copy(first, inputs.begin());
    return edit.add(value.layer().type, inputs, value.attributes(), value.layer().opset).sibling(value.port().index);
}

Value beforeReshapes(Value value) {
    while (value.is("Reshape", "Squeeze", "Unsqueeze") ||
           (value.is("Convert") && isFloating(value.precision()) && isFloating(value.input().precision())))
        value = value.input();
    return value;
}

Value beforeBroadcast(Value value) {
    // A third input says where the axes go.
    const bool byAxes = value.is("Broadcast") && value.attributes().text("mode", "numpy") == "explicit";
    return value.is("Broadcast", "Tile") && !byAxes ? value.input() : value;
}

bool linesUp(Value summary, Value x, const Shape& axes) {
    Shape kept = x.shape();
    for (const std::int64_t axis : axes)
        kept.at(axis) = 1;
    return widened(summary.shape(), x.rank()) == kept;
}

Value inverted(Value value) {
    const Value x = value.is("Divide") && value.input().equals(1, 0) ? value.input(1) : value.without("Power", -1, 0);
    return x && isFloating(x.precision()) && elementCount(x.shape()) == elementCount(value.shape()) &&
                   widened(x.shape(), value.rank()) == value.shape()
               ? x
               : Value();
}

std::pair<Value, Value> quotientParts(Value value) {
    if (value.is("Divide") && isFloating(value.precision()))
        return {value.input(0), value.input(1)};
    for (const auto& [dividend, factor] : value.operands("Multiply"))
        if (const Value divisor = inverted(factor))
            return {dividend, divisor};
    return {};
}

Guarded guarded(Value value) {
    if (!value || !isFloating(value.precision()))
        return {value};
    if (value.is("Clamp") && value.attributes().real("min") >= 0 && value.attributes().real("max") >= kHalfMax)
        return {value.input(), value.attributes().real("min"), true};
    const bool isFloor = value.is("Maximum");
    const auto [x, constant] = value.withConstant(isFloor ? "Maximum" : "Add");
    const float epsilon = constant.uniform().value_or(-1);
    return epsilon >= 0 && elementCount(x.shape()) == elementCount(value.shape()) ? Guarded{x, epsilon, isFloor}
                                                                                  : Guarded{value};
}

} // namespace stagescope::rewrites::formulas

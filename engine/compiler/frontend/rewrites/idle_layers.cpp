#include "compiler/faults/table.h"
#include "compiler/frontend/rewrites/steps.h"
#include "network/math/axes.h"

#include <algorithm>

namespace stagescope::rewrites {
namespace {

void leaveBroadcastToArithmetic(Editor& edit, Value value) {
    if (!value.is("Add", "Subtract", "Multiply", "Divide", "Maximum", "Minimum", "Power", "SquaredDifference",
                  "FloorMod") ||
        value.attributes().text("auto_broadcast", "numpy") == "none")
        return;
    for (const auto& [other, spread] : value.operands(value.layer().type)) {
        if (!spread.is("Broadcast") || spread.layer().opset < 3 || spread.input(2) ||
            !fitsInto(spread.shape(), other.shape()))
            continue;
        edit.because(msg("{0} broadcasts its operands itself, and does not need {1}", value.name(), spread.name()),
                     value);
        return edit.setInput(value, value.input(1) == spread ? 1 : 0, spread.input());
    }
}

/// What is left of a transpose's order when those axes of its result are gone.
Shape orderWithout(const Shape& order, const Shape& axes) {
    Shape kept;
    for (std::int64_t axis = 0; axis < std::ssize(order); ++axis)
        if (std::ranges::count(axes, axis) == 0)
            kept.push_back(order[axis]);
    Shape ranks;
    for (const std::int64_t source : kept)
        ranks.push_back(std::ranges::count_if(kept, [&](std::int64_t other) { return other < source; }));
    return ranks;
}

bool isFixedTranspose(Value value) {
    return value.is("Transpose") && value.input(1).isConstant() &&
           std::ssize(value.input(1).integers()) == value.rank();
}

void sinkTranspose(Editor& edit, Value reduction) {
    const Value transpose = reduction.input();
    if (!isFixedTranspose(transpose) || !reduction.input(1).isConstant() ||
        !reduction.is("Squeeze", "ReduceMin", "ReduceMax", "ReduceMean", "ReduceSum", "ReduceProd", "ReduceL1",
                      "ReduceL2", "ReduceLogicalAnd", "ReduceLogicalOr"))
        return;
    const Shape order = transpose.input(1).integers();
    const Shape axes = axesOf(reduction.input(1), transpose.rank());
    if (axes.empty())
        return;
    Shape sourceAxes;
    for (const std::int64_t axis : axes)
        sourceAxes.push_back(order[axis]);

    edit.because(msg("{0} moves behind {1}, where it has less to do", transpose.name(), reduction.name()), reduction);
    const Value reduced = edit.add(reduction.layer().type, {transpose.input(), edit.integers(sourceAxes)},
                                   reduction.attributes(), reduction.layer().opset);
    const Shape rest = reduction.rank() == transpose.rank() ? order : orderWithout(order, axes);
    edit.replace(reduction, rest.empty() ? reduced : edit.revisit(edit.transpose(reduced, rest)));
}

void mergeTransposes(Editor& edit, Value second) {
    const Value first = second.input().ifReadOnce();
    if (!isFixedTranspose(first) || !isFixedTranspose(second))
        return;
    const Shape firstOrder = first.input(1).integers();
    Shape order = second.input(1).integers();
    for (std::int64_t& axis : order)
        axis = firstOrder.at(axis);
    if (std::ranges::is_sorted(order)) {
        edit.bypass(second, first.input(), msg("{0} undoes {1}", second.name(), first.name()));
        return;
    }
    edit.because(msg("{0} and {1} are one transpose", first.name(), second.name()), second);
    edit.replace(second, edit.revisit(edit.transpose(first.input(), order)));
}

/// Splitting into single slices and joining them along another axis only reorders the tensor.
void mergeSplitAndConcat(Editor& edit, Value concat) {
    const Value split = concat.input().through("Squeeze");
    if (!split.is("Split") || !split.input(1).isConstant() ||
        split.layer().outputs.size() != concat.layer().inputs.size())
        return;
    const Shape axis = split.input(1).integers();
    for (int index = 0; index < std::ssize(concat.layer().inputs); ++index) {
        const Value squeeze = concat.input(index);
        if (squeeze.through("Squeeze").ifReadOnce() != split.sibling(index) || !squeeze.input(1).isConstant() ||
            squeeze.input(1).integers() != axis)
            return;
    }
    const std::int64_t moved = axesOf(split.input(1), split.rank()).at(0);
    Shape order = math::axisRange(0, split.rank());
    order.erase(order.begin() + moved);
    order.insert(order.begin() + math::axisIndex(concat.attributes().integer("axis"), concat.rank()), moved);
    edit.because(msg("{0} only joins the slices of {1} in another order", concat.name(), split.name()), concat);
    edit.replace(concat, edit.reshape(edit.revisit(edit.transpose(split.input(), order)), concat.shape()));
}

bool remove(Editor& edit, Value value, Value source) {
    return edit.bypass(value, source, msg("{0} changes nothing", value.name()));
}

void removeIdleGather(Editor& edit, Value gather) {
    const Value input = gather.input();
    if (!gather.input(2).isConstant())
        return;
    if (input.is("Unsqueeze") && input.ifReadOnce() && input.input(1).isConstant() && gather.input(1).isConstant() &&
        input.input(1).integers() == gather.input(2).integers() && gather.shape() == input.input().shape()) {
        edit.because(msg("{0} takes out the axis that {1} put in", gather.name(), input.name()), gather);
        return edit.skip(gather, input.input());
    }
    if (gather.layer().opset >= 7 || gather.shape() != input.shape())
        return;
    const std::int64_t size = input.shape()[axesOf(gather.input(2), input.rank()).at(0)];
    if (size == 1 || (gather.input(1).isConstant() && gather.input(1).integers() == math::axisRange(0, size)))
        remove(edit, gather, input);
}

/// A Pad that crops at one end what it adds at the other keeps its size. Intel's compiler takes it for idle.
bool movesElements(Value pad) {
    return pad.input(1).isConstant() && std::ranges::any_of(pad.input(1).integers(), std::identity());
}

void removeIdle(Editor& edit, Value value) {
    if (value.is("Pad") && value.shape() == value.input().shape() && movesElements(value) &&
        !edit.strikes(Fault::ShiftingPad, value))
        return;
    const bool mayBeIdle = value.is("Pad", "Convert") || (value.is("Broadcast") && value.layer().opset < 3) ||
                           (value.is("Concat") && !value.input(1));
    if (mayBeIdle && value.shape() == value.input().shape() && value.precision() == value.input().precision())
        remove(edit, value, value.input());
}

Value beforeReshaping(Value value) {
    return value.is("Reshape", "Squeeze", "Unsqueeze") ? value.input() : value;
}

void reshapeDirectly(Editor& edit, Value value, Value source) {
    edit.because(msg("{0} is one reshape of {1} to {2}", value.name(), source.name(), toString(value.shape())), value);
    edit.setInputs(value, {source, edit.integers(value.shape())});
    Layer& layer = edit.change(value);
    layer.type = "Reshape";
    layer.attributes = {{"special_zero", "false"}};
}

void simplifyReshape(Editor& edit, Value reshape) {
    const Value input = reshape.input();
    if (input.shape() == reshape.shape())
        remove(edit, reshape, input);
    else if (beforeReshaping(input) != input)
        reshapeDirectly(edit, reshape, input.input());
}

void simplifySqueeze(Editor& edit, Value squeeze) {
    const Value source = beforeReshaping(squeeze.input());
    if (source.shape() == squeeze.shape())
        remove(edit, squeeze, source);
    else if (!source.is("Parameter") || !squeeze.isNetworkOutput())
        reshapeDirectly(edit, squeeze, source);
}

} // namespace

void removeIdleLayers(Editor& edit) {
    edit.sweep({{"", leaveBroadcastToArithmetic}});
    edit.sweep(
        {{"", sinkTranspose, kAlsoOpen}, {"Transpose", mergeTransposes, kAlsoOpen}, {"Concat", mergeSplitAndConcat}});
    edit.sweep({
        {"Gather", removeIdleGather},
        {"", removeIdle},
        {"Reshape", simplifyReshape},
        {"Squeeze", simplifySqueeze},
        {"Unsqueeze", simplifySqueeze},
    });
}

} // namespace stagescope::rewrites

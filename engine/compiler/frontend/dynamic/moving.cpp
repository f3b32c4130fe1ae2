#include "compiler/frontend/dynamic/resolution.h"
#include "core/text.h"
#include "network/math/axes.h"

#include <algorithm>

// The true shapes of layers that only move elements.
namespace stagescope::dynamic {
namespace {

/// The axis of a split, which Intel's compiler cannot make where a counting stage gives the shape.
std::int64_t axisOfSplit(const Resolution& step) {
    step.expect(step.openShapeOf(0).layer().outputs.size() == 1);
    return static_cast<std::int64_t>(math::axisIndex(step.constantAt(1).at(0), step.layer.rank()));
}

} // namespace

void resolveBroadcast(const Resolution& step) {
    const Value layer = step.layer, target = layer.input(1);
    step.expect(layer.layer().opset >= 3);
    const std::string mode = lowercase(layer.attributes().text("mode", "numpy"));
    const Value values = step.special("StaticShapeBroadcast", "StaticShapeBroadcast", layer.inputs(), {{"mode", mode}});
    if (mode != "bidirectional")
        return step.finish(values, target);
    Value shorter = step.shapeOf(0), longer = target;
    if (shorter.shape()[0] > longer.shape()[0])
        std::swap(shorter, longer);
    const std::int64_t extra = longer.shape()[0] - shorter.shape()[0];
    std::vector<Value> sizes;
    for (std::int64_t axis = 0; axis < longer.shape()[0]; ++axis) {
        const Value other = axis >= extra ? step.part(shorter, axis - extra, 1) : Value();
        const Value size = step.part(longer, axis, 1);
        sizes.push_back(other ? step.edit.add("Maximum", {other, size}) : size);
    }
    step.finish(values, step.joined(sizes));
}

/// The open shapes are added up, and divided again on all axes but the joined one.
void resolveConcat(const Resolution& step) {
    const Value layer = step.layer;
    const std::size_t axis = math::axisIndex(layer.attributes().integer("axis"), layer.rank());
    const auto count = static_cast<int>(layer.layer().inputs.size());
    Value shape;
    Shape fixed(layer.rank(), 0);
    int open = 0;
    for (int input = 0; input < count; ++input) {
        if (!step.isOpen(input))
            fixed[axis] += layer.input(input).shape()[axis];
        else
            shape = open++ == 0 ? step.shapeOf(input) : step.edit.add("Add", {shape, step.shapeOf(input)});
    }
    // The divisor counts the fixed inputs too. Unless the first input is open, each part lies where it would at its
    // largest size.
    if ((open > 1 && open < count && layer.rank() > 1) || (!step.isOpen(0) && (open > 1 || !step.isOpen(count - 1))))
        step.noteWrong();
    if (open > 1) {
        Shape divisors(layer.rank(), count);
        divisors[axis] = 1;
        shape = step.edit.add("Divide", {shape, step.sizes(divisors)});
    }
    if (open < count)
        shape = step.edit.add("Add", {shape, step.sizes(fixed)});
    step.finish(step.twin(), shape);
}

void resolveGather(const Resolution& step) {
    const std::int64_t rank = step.layer.input().rank();
    const auto axis = static_cast<std::int64_t>(math::axisIndex(step.constantAt(2).at(0), rank));
    const Value data = step.shapeOf(0), indices = step.shapeOf(1);
    const Value values = step.twin();
    std::vector<Value> parts;
    if (axis > 0)
        parts.push_back(step.part(data, 0, axis));
    if (step.layer.input(1).rank() > 0)
        parts.push_back(indices);
    if (axis + 1 < rank)
        parts.push_back(step.part(data, axis + 1, rank - axis - 1));
    step.finish(values, step.joined(parts));
}

void resolveGatherNd(const Resolution& step) {
    const Value data = step.shapeOf(0), indices = step.shapeOf(1);
    const std::int64_t rank = step.layer.input().rank(), indexed = step.layer.input(1).shape().back();
    std::vector<Value> parts;
    if (step.layer.input(1).rank() > 1)
        parts.push_back(step.part(indices, 0, step.layer.input(1).rank() - 1));
    if (indexed < rank)
        parts.push_back(step.part(data, indexed, rank - indexed));
    step.expect(!parts.empty() && step.layer.attributes().integer("batch_dims", 0) == 0);
    const Value shape = parts.size() > 1 ? step.joined(parts) : parts[0];
    step.finish(step.twin(), shape);
}

void resolveGatherElements(const Resolution& step) {
    const Value shape = step.openShapeOf(1);
    step.finish(step.twin(), shape);
}

void resolveReshape(const Resolution& step) {
    const Value layer = step.layer, input = step.openShapeOf(0), pattern = layer.input(1);
    const Value values =
        pattern.isConstant() ? step.twin() : step.special("Reshape", "StaticShapeReshape", layer.inputs(), {});
    step.expect(elementCount(values.shape()) == elementCount(layer.input().shape()));
    Attributes attributes;
    attributes.set("special_zero", layer.attributes().flag("special_zero", false));
    step.finish(values, step.special("OutShapeOfReshape", "OutShapeOfReshape", {input, pattern}, attributes,
                                     {{Precision::I64, pattern.shape()}}));
}

void resolveSplit(const Resolution& step) {
    const Value axis = step.sizes({axisOfSplit(step)}), input = step.shapeOf(0);
    const auto count = static_cast<int>(step.layer.layer().outputs.size());
    const Value whole = step.edit.add("Gather", {input, axis, step.edit.integers({0})});
    const Value shape = step.withSizes(input, axis, step.withNumber("Divide", whole, count));
    const Value values = step.twin();
    for (int index = 0; index < count; ++index)
        step.finishOutput(index, values.sibling(index), shape);
}

void resolveVariadicSplit(const Resolution& step) {
    const std::int64_t axis = axisOfSplit(step), rank = step.layer.rank();
    const Shape lengths = step.constantAt(2);
    step.expect(std::ranges::min(lengths) > 0);
    const Value input = step.shapeOf(0), values = step.twin();
    std::vector<Value> others;
    if (axis > 0)
        others.push_back(step.part(input, 0, axis));
    if (axis + 1 < rank)
        others.push_back(step.part(input, axis + 1, rank - axis - 1));
    for (int index = 0; index < std::ssize(lengths); ++index) {
        std::vector<Value> parts = others;
        parts.insert(parts.begin() + (axis > 0 ? 1 : 0), step.sizes({lengths[index]}));
        step.finishOutput(index, values.sibling(index), step.joined(parts));
    }
}

void resolveSqueeze(const Resolution& step) {
    const Value input = step.openShapeOf(0);
    const std::int64_t rank = step.layer.input().rank();
    const std::vector<bool> goes = math::axisFlags(step.constantAt(1), rank);
    const Value values = step.twin();
    Shape kept = math::axisRange(0, rank);
    std::erase_if(kept, [&](std::int64_t axis) { return goes[axis]; });
    const Value axes = step.edit.integers(kept);
    step.finish(values, step.edit.add("Gather", {input, axes, step.edit.integers({0})}));
}

void resolveUnsqueeze(const Resolution& step) {
    const Value input = step.openShapeOf(0);
    const std::vector<bool> isNew = math::axisFlags(step.constantAt(1), step.layer.rank());
    const Value values = step.twin();
    const Value along = step.edit.constant(Tensor::fromIntegers({}, {0}));
    const Value split = step.edit.add("Split", {input, along}, {{"num_splits", std::to_string(input.shape()[0])}});
    std::vector<Value> sizes;
    for (int next = 0; const bool one : isNew)
        sizes.push_back(one ? step.sizes({1}) : split.sibling(next++));
    step.finish(values, step.joined(sizes));
}

/// The sizes are scattered where they should be gathered, which is the same only for an order that undoes itself.
void resolveTranspose(const Resolution& step) {
    const Value input = step.openShapeOf(0);
    const Shape order = step.constantAt(1);
    step.expect(std::ssize(order) == step.layer.rank() && std::ranges::min(order) >= 0);
    if (std::ranges::any_of(order, [&](std::int64_t axis) { return order[order[axis]] != axis; }))
        step.noteWrong();
    const Value values = step.twin();
    step.finish(values, step.withSizes(input, step.layer.input(1), input));
}

} // namespace stagescope::dynamic

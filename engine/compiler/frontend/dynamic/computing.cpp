#include "compiler/frontend/dynamic/resolution.h"
#include "compiler/frontend/rewrites/legacy_text.h"
#include "network/math/axes.h"
#include "network/math/selection.h"

#include <algorithm>

// The true shapes of layers that count or compute.
namespace stagescope::dynamic {
namespace {

std::vector<Port> withShapeOutput(Precision type, Shape largest) {
    return {{type, std::move(largest)}, {type, {2}}};
}

/// With ones in front, up to that rank.
Value widenedShape(const Resolution& step, Value shape, std::int64_t rank) {
    const std::int64_t missing = rank - shape.shape()[0];
    return missing > 0 ? step.joined({step.sizes(Shape(missing, 1)), shape}) : shape;
}

} // namespace

void resolveSuppression(const Resolution& step) {
    constexpr int kInputs = 6;
    const Value layer = step.layer;
    std::vector<Value> inputs = layer.inputs();
    inputs.resize(kInputs);
    for (int index = kInputs - 1; !inputs[index]; --index)
        inputs[index] = step.edit.scalar(0, index == 2 ? Precision::I64 : Precision::FP32);
    const std::int64_t most = math::mostSelected(inputs[0].shape(), inputs[1].shape(), inputs[2].integers().at(0));
    step.expect(most > 0 && !layer.attributes().flag("sort_result_descending", true) &&
                layer.sibling(1).readers().empty());
    const Value found = step.special("StaticShapeNMS", "StaticShapeNonMaxSuppression", inputs,
                                     {{"box_encoding", layer.attributes().text("box_encoding", "corner")}},
                                     withShapeOutput(layer.precision(), {most, 3}));
    for (const int index : {0, 1})
        step.finishOutput(index, found, found.sibling(1));
    step.edit.redirect(layer.sibling(2), step.edit.named(layer.name() + ".2", step.picked(found.sibling(1), {0})));
}

void resolveNonZero(const Resolution& step) {
    const Value input = step.layer.input();
    const Value found = step.special("StaticShapeNonZero", "StaticShapeNonZero", {input}, {},
                                     withShapeOutput(step.layer.precision(), {std::max<std::int64_t>(input.rank(), 1),
                                                                              elementCount(input.shape())}));
    step.finish(found, found.sibling(1));
}

void resolveUnary(const Resolution& step) {
    const Value shape = step.openShapeOf(0);
    step.finish(step.twin(), shape);
}

/// Each size is the larger of the two, unless either is zero.
void resolveBinary(const Resolution& step) {
    const int first = step.layer.is("Select") ? 1 : 0;
    step.expect(step.isOpen(first) || step.isOpen(first + 1));
    const Value values = step.twin();
    std::array shapes{step.shapeOf(first), step.shapeOf(first + 1)};
    const std::int64_t rank = std::max(shapes[0].shape()[0], shapes[1].shape()[0]);
    for (Value& shape : shapes)
        shape = widenedShape(step, shape, rank);
    Value result = step.edit.add("Maximum", {shapes[0], shapes[1]});
    for (const Value shape : shapes) {
        const Value zeros = step.sizes(Shape(rank, 0));
        result = step.edit.add("Select", {step.edit.add("Equal", {shape, zeros}), zeros, result});
    }
    step.finish(values, result);
}

void resolveReduction(const Resolution& step) {
    const Value input = step.openShapeOf(0);
    const Shape axes = step.constantAt(1);
    Value shape;
    if (step.layer.attributes().flag("keep_dims", false)) {
        if (std::ranges::any_of(axes, [](std::int64_t axis) { return axis < 0; }))
            step.noteWrong();
        const Value along = step.edit.integers({0});
        const Value ones = step.sizes(Shape(axes.size(), 1));
        shape = step.edit.add("ScatterElementsUpdate", {input, step.sizes(axes), ones, along}, {}, 3);
    } else {
        Shape kept = math::axisRange(0, step.layer.input().rank());
        std::erase_if(kept, [&](std::int64_t axis) { return std::ranges::count(axes, axis) > 0; });
        shape = step.picked(input, kept);
    }
    step.finish(step.twin(), shape);
}

void resolveProduct(const Resolution& step) {
    const Value layer = step.layer;
    const std::int64_t rank = std::max({std::int64_t{2}, layer.input(0).rank(), layer.input(1).rank()});
    const std::vector<bool> open = openAxesOf(layer);
    const bool hasOpenBatches = rank > 3 && std::count(open.begin(), open.end() - 2, true) > 0;
    step.expect(!(hasOpenBatches && layer.input(1).isConstant()) && (step.isOpen(0) || step.isOpen(1)));
    std::array shapes{step.shapeOf(0), step.shapeOf(1)};
    for (const int side : {0, 1}) {
        shapes[side] = widenedShape(step, shapes[side], rank);
        if (layer.attributes().flag(side == 0 ? "transpose_a" : "transpose_b", false)) {
            const Value order = step.edit.integers(rewrites::lastTwoSwapped(rank));
            shapes[side] = step.edit.add("Gather", {shapes[side], order, step.edit.integers({0})});
        }
    }
    std::vector<Value> parts;
    if (rank > 2)
        parts.push_back(step.part(step.edit.add("Maximum", {shapes[0], shapes[1]}), 0, rank - 2));
    parts.push_back(step.part(shapes[0], rank - 2, 1));
    parts.push_back(step.part(shapes[1], rank - 1, 1));
    const Value shape = step.joined(parts);
    step.finish(step.twin(), shape);
}

void resolveRegions(const Resolution& step) {
    step.expect(step.isOpen(0) || step.isOpen(2));
    const Value map = step.shapeOf(0), boxes = step.shapeOf(2);
    const Value axis = step.edit.integers({1});
    const Value channels = step.edit.add("Gather", {map, axis, step.edit.integers({0})});
    const Value height = step.sizes({step.layer.shape().at(2)});
    const Value shape = step.joined({boxes, channels, height, step.sizes({step.layer.shape().at(3)})});
    step.finish(step.twin(), shape);
}

void resolveTopK(const Resolution& step) {
    const Value layer = step.layer, input = step.openShapeOf(0);
    // Intel's compiler takes the first output of whatever layer gives the shape.
    step.expect(input.port().index == 0);
    const auto axis = static_cast<std::int64_t>(math::axisIndex(layer.attributes().integer("axis"), layer.rank()));
    std::vector<Value> parts;
    if (axis > 0)
        parts.push_back(step.part(input, 0, axis));
    const Value after = axis + 1 < layer.rank() ? step.part(input, axis + 1, layer.rank() - axis - 1) : Value();
    Value count = layer.input(1);
    if (count.precision() != Precision::I64)
        count = step.edit.add("Convert", {count}, {{"destination_type", "i64"}});
    parts.push_back(step.edit.add("Unsqueeze", {count, step.edit.integers({0})}));
    if (after)
        parts.push_back(after);
    step.expect(parts.size() == 1 || input.precision() == Precision::I64);
    const Value shape = parts.size() > 1 ? step.joined(parts) : parts[0];
    const Value best = layer.input(1).isConstant()
                           ? step.twin()
                           : step.special("TopK", "StaticShapeTopK", layer.inputs(), rewrites::legacyAttributes(layer));
    for (const int index : {0, 1})
        step.finishOutput(index, best.sibling(index), shape);
}

} // namespace stagescope::dynamic

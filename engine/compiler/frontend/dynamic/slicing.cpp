#include "compiler/frontend/dynamic/resolution.h"

#include <algorithm>
#include <utility>

// The true shape of a StridedSlice: the device works out each axis's count from its bounds.
namespace stagescope::dynamic {
namespace {

bool isSet(const Resolution& step, std::string_view mask, std::size_t axis) {
    const Shape bits = step.layer.attributes().integers(mask);
    return axis < bits.size() && bits[axis] == 1;
}

/// Beside a shape of 32 bits, a bound keeps only its lowest 32.
Value boundOf(const Resolution& step, int input, std::size_t axis) {
    const std::int64_t bound = step.constantAt(input)[axis];
    const bool isCut = step.shapeOf(0).precision() == Precision::I32 && !std::in_range<std::int32_t>(bound);
    if (isCut && !isSet(step, input == 1 ? "begin_mask" : "end_mask", axis))
        step.noteWrong();
    return step.sizes({isCut ? static_cast<std::int32_t>(bound) : bound});
}

/// A bound that counts from the end, counted from the start.
Value fromStart(const Resolution& step, Value bound, Value size) {
    const Value zero = step.sizes({0});
    return step.edit.add("Maximum", {step.edit.add("Add", {bound, size}), zero});
}

Value countOnAxis(const Resolution& step, Value shape, std::size_t axis, std::int64_t stride) {
    Editor& edit = step.edit;
    Value first = boundOf(step, 1, axis);
    Value end = boundOf(step, 2, axis);
    const Value size = step.part(shape, static_cast<std::int64_t>(axis), 1);
    // Only a slice that goes backwards reads the last index, but it uses up its numbers.
    step.withNumber("Add", size, -1);
    if (step.constantAt(1)[axis] < 0)
        first = fromStart(step, first, size);
    if (step.constantAt(2)[axis] < 0)
        end = fromStart(step, end, size);
    first = edit.add("Minimum", {size, first});
    end = edit.add("Minimum", {size, end});
    const Value none = step.sizes({0});
    if (isSet(step, "begin_mask", axis))
        first = step.sizes({0});
    if (isSet(step, "end_mask", axis))
        end = size;

    const Value second = step.withNumber("Add", first, 1);
    const Value one = step.sizes({1});
    const Value divisor = step.sizes({stride});
    const Value steps = edit.add("Divide", {edit.add("Subtract", {end, second}), divisor});
    const Value count = edit.add("Add", {steps, one});
    return edit.add("Select", {edit.add("GreaterEqual", {end, second}), count, none});
}

} // namespace

void resolveSlice(const Resolution& step) {
    const Value layer = step.layer, input = step.openShapeOf(0);
    for (const char* mask : {"new_axis_mask", "ellipsis_mask"})
        step.expect(std::ranges::none_of(layer.attributes().integers(mask), std::identity()));
    const std::size_t sliced = step.constantAt(1).size();
    const Shape strides = layer.input(3) ? step.constantAt(3) : Shape(sliced, 1);
    step.expect(step.constantAt(2).size() == sliced && strides.size() == sliced);

    std::vector<Value> parts;
    for (std::size_t axis = 0; axis < sliced; ++axis) {
        if (isSet(step, "shrink_axis_mask", axis))
            continue;
        // Going backwards needs a comparison that the device does not have for integers.
        step.expect(strides[axis] > 0);
        parts.push_back(countOnAxis(step, input, axis, strides[axis]));
    }
    if (const auto done = static_cast<std::int64_t>(sliced); done < layer.input().rank())
        parts.push_back(step.part(input, done, layer.input().rank() - done));
    const Value shape = step.joined(parts);
    step.finish(step.twin(), shape);
}

} // namespace stagescope::dynamic

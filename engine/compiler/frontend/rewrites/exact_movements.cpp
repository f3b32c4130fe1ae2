#include "compiler/frontend/rewrites/exact_forms.h"
#include "core/text.h"
#include "network/math/indexing.h"
#include "network/math/movement.h"
#include "network/operations.h"

#include <algorithm>

namespace stagescope::rewrites {
namespace {

/// Each element holds its own index, plus `first`.
Tensor numbered(const Shape& shape, std::int64_t first = 0) {
    return Tensor::fromIntegers(shape, math::axisRange(first, first + elementCount(shape)));
}

bool hasConstantSettings(Value value) {
    const std::vector<Value> inputs = value.inputs();
    return std::all_of(inputs.begin() + 1, inputs.end(), std::mem_fn(&Value::isConstant));
}

/// For a layer that reorders, repeats or drops the slices along each axis by itself. Running it on the indices of one
/// axis shows which it takes.
void pickAlongEachAxis(Editor& edit, Value value) {
    if (!hasConstantSettings(value))
        return;
    edit.because(msg("the device has no such {0}, so {1} gathers what it needs along each axis", value.layer().type,
                     value.name()),
                 value);
    std::vector<Tensor> inputs(1);
    for (int index = 1; value.input(index); ++index)
        inputs.push_back(value.input(index).data());
    const Shape shape = value.input().shape();
    Value result = value.input();
    for (std::int64_t axis = 0; axis < value.rank(); ++axis) {
        Shape line(shape.size(), 1);
        line[axis] = shape[axis];
        inputs[0] = math::broadcast(numbered(line), shape);
        const Tensor moved = evaluate(value.layer(), inputs).at(0);
        const Shape indices =
            math::strided(moved, {value.shape()[axis]}, {math::denseStrides(value.shape())[axis]}).integers();
        if (indices != math::axisRange(0, shape[axis]))
            result = picked(edit, result, axis, indices);
    }
    edit.replace(value, result == value.input() ? edit.reshape(result, shape) : result);
}

Value cropped(Editor& edit, Value input, const Shape& before, const Shape& after) {
    Shape begin, end;
    for (std::size_t axis = 0; axis < before.size(); ++axis) {
        begin.push_back(std::max<std::int64_t>(-before[axis], 0));
        end.push_back(input.shape()[axis] + std::min<std::int64_t>(after[axis], 0));
    }
    Attributes masks;
    masks.set("begin_mask", Shape(begin.size(), 0));
    masks.set("end_mask", Shape(begin.size(), 0));
    return edit.add("StridedSlice",
                    {input, edit.integers(begin), edit.integers(end), edit.integers(Shape(begin.size(), 1))}, masks);
}

/// Takes the axis as the height of an image, which the stage can pad.
Value paddedAlong(Editor& edit, Value input, std::int64_t axis, std::int64_t before, std::int64_t after, Value pad) {
    const math::AroundAxis around(input.shape(), axis);
    std::vector inputs{edit.reshape(input, {1, around.outer, around.size, around.inner}),
                       edit.integers({0, 0, before, 0}), edit.integers({0, 0, after, 0})};
    if (pad.input(3))
        inputs.push_back(pad.input(3));
    Shape shape = input.shape();
    shape[axis] += before + after;
    return edit.reshape(edit.add("Pad", inputs, pad.attributes()), shape);
}

void spellOutPad(Editor& edit, Value pad) {
    if (!hasConstantSettings(pad) || pad.rank() == 0)
        return;
    Shape before = pad.input(1).integers(), after = pad.input(2).integers();
    const bool crops = std::ranges::min(before) < 0 || std::ranges::min(after) < 0;
    const bool fitsStage = pad.rank() == 3 || (pad.rank() == 4 && before[0] <= 0 && after[0] <= 0);
    if (!crops && fitsStage)
        return;
    if (!equalsIgnoringCase(pad.attributes().text("pad_mode"), "constant"))
        return pickAlongEachAxis(edit, pad);
    edit.because(msg("the device pads only images, and only outwards, so {0} is taken apart", pad.name()), pad);
    Value result = crops ? cropped(edit, pad.input(), before, after) : edit.reshape(pad.input(), pad.input().shape());
    for (std::int64_t axis = 0; axis < pad.rank(); ++axis)
        if (before[axis] > 0 || after[axis] > 0)
            result = paddedAlong(edit, result, axis, std::max<std::int64_t>(before[axis], 0),
                                 std::max<std::int64_t>(after[axis], 0), pad);
    edit.replace(pad, result);
}

/// With fixed indices, each element of the result has a fixed place among the data and the updates.
void spellOutScatter(Editor& edit, Value scatter) {
    const Value data = scatter.input(0), updates = scatter.input(2);
    if (!scatter.input(1).isConstant() || !equalsIgnoringCase(scatter.attributes().text("reduction", "none"), "none"))
        return;
    explainDecomposition(edit, scatter);
    const std::int64_t count = elementCount(data.shape());
    const Tensor places =
        math::scatterNd(numbered(data.shape()), scatter.input(1).data(), numbered(updates.shape(), count));
    const Value both =
        edit.add("Concat", {edit.reshape(data, {1, count}), edit.reshape(updates, {1, elementCount(updates.shape())})},
                 {{"axis", "1"}});
    edit.replace(scatter, edit.reshape(picked(edit, both, 1, places.integers()), scatter.shape()));
}

/// The size of the axis that each index is for, in turn. Empty if the layer takes no such indices.
Shape indexedSizes(Value value) {
    if (!value.is("GatherND", "GatherElements", "ScatterElementsUpdate") || !value.input(1).isConstant())
        return {};
    const Shape& shape = value.input().shape();
    if (value.is("GatherND")) {
        const std::int64_t first = value.attributes().integer("batch_dims", 0);
        return math::subShape(shape, first, first + value.input(1).shape().back());
    }
    if (value.is("GatherElements"))
        return {shape[math::axisIndex(value.attributes().integer("axis"), shape.size())]};
    return value.input(3).isConstant() ? Shape{shape[axesOf(value.input(3), value.rank()).at(0)]} : Shape();
}

void countIndicesFromStart(Editor& edit, Value value) {
    const Shape sizes = indexedSizes(value);
    if (sizes.empty())
        return;
    const Value given = value.input(1);
    Shape indices = given.integers();
    for (std::size_t entry = 0; entry < indices.size(); ++entry)
        indices[entry] += indices[entry] < 0 ? sizes[entry % sizes.size()] : 0;
    if (indices == given.integers())
        return;
    edit.because(msg("the device does not count the indices of {0} from the end", value.name()), value);
    edit.setInput(value, 1, edit.constant(Tensor::fromIntegers(given.shape(), indices, given.precision())));
}

void shiftBoxes(Editor& edit, Value align) {
    const std::string mode = lowercase(align.attributes().text("aligned_mode", "asymmetric"));
    if (mode == "asymmetric")
        return;
    edit.because(msg("the device has no half-pixel mode, so the boxes of {0} are moved instead", align.name()), align);
    const float shift = (mode == "half_pixel" ? 0.5F : 0) - 0.5F / align.attributes().real("spatial_scale");
    edit.setInput(align, 1, withNumber(edit, "Add", align.input(1), shift));
    edit.change(align).attributes.erase("aligned_mode");
}

void removeIdentity(Editor& edit, Value identity) {
    edit.because(msg("{0} changes nothing", identity.name()), identity);
    edit.replace(identity, edit.reshape(identity.input(), identity.shape()));
}

} // namespace

Value picked(Editor& edit, Value input, std::int64_t axis, const Shape& indices) {
    return edit.add("Gather", {input, edit.integers(indices), edit.constant(Tensor::fromIntegers({}, {axis}))});
}

void spellOutMovements(Editor& edit) {
    edit.sweep({
        {"Pad", spellOutPad},
        {"Reverse", pickAlongEachAxis},
        {"Roll", pickAlongEachAxis},
        {"ScatterNDUpdate", spellOutScatter},
        {"ROIAlign", shiftBoxes},
        {"Identity", removeIdentity},
        {"", countIndicesFromStart},
    });
}

} // namespace stagescope::rewrites

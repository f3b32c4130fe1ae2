#include "compiler/frontend/dynamic/resolution.h"

#include "compiler/faults/table.h"
#include "core/error.h"
#include "network/math/axes.h"
#include "network/open/marks.h"

namespace stagescope::dynamic {

Resolution::Resolution(Editor& editor, Value subject) : edit(editor), layer(subject) {
    edit.because(msg("a size of {0} depends on the data, so it gets room for the largest, and its true shape is "
                     "computed beside it",
                     layer.name()),
                 layer);
    for (const Value input : layer.inputs())
        if (isResolved(input))
            sizeType_ = input.input(1).precision();
}

Value Resolution::shapeOf(int input) const {
    const Value shape = isOpen(input) ? layer.input(input).input(1) : sizes(layer.input(input).shape());
    expect(shape.precision() == sizeType_);
    return shape;
}

Value Resolution::sizes(const Shape& values) const {
    return edit.constant(Tensor::fromIntegers({std::ssize(values)}, values, sizeType_));
}

Value Resolution::openShapeOf(int input) const {
    expect(isOpen(input));
    return layer.input(input).input(1);
}

Shape Resolution::constantAt(int input) const {
    expect(layer.input(input).isConstant());
    return layer.input(input).integers();
}

Value Resolution::part(Value shape, std::int64_t first, std::int64_t count) const {
    return picked(shape, math::axisRange(first, first + count));
}

Value Resolution::picked(Value shape, const Shape& axes) const {
    const Value along = edit.integers({0});
    return edit.add("Gather", {shape, edit.integers(axes), along});
}

Value Resolution::withSizes(Value shape, Value axes, Value updates) const {
    return edit.add("ScatterElementsUpdate", {shape, axes, updates, edit.integers({0})}, {}, 3);
}

Value Resolution::joined(const std::vector<Value>& parts) const {
    return edit.add("Concat", parts, {{"axis", "0"}});
}

Value Resolution::withNumber(std::string_view type, Value shape, std::int64_t number) const {
    return edit.add(type, {shape, sizes({number})});
}

Value Resolution::twin() const {
    const Layer& original = layer.layer();
    return edit.add(std::string(original.type), layer.inputs(), original.attributes, original.opset);
}

Value Resolution::special(std::string_view type, std::string_view intelsType, const std::vector<Value>& inputs,
                          Attributes attributes, std::vector<Port> outputs) const {
    if (outputs.empty())
        for (const Port& port : layer.layer().outputs)
            outputs.emplace_back(port.precision(), port.shape());
    Layer added{.type = std::string(type),
                .opset = kLegacyOpset,
                .attributes = std::move(attributes),
                .outputs = std::move(outputs)};
    for (const Value input : inputs)
        added.inputs.push_back(input.port());
    const Value value = edit.add(std::move(added));
    return edit.named(std::string(intelsType) + value.name().substr(value.name().rfind('_')), value);
}

Value Resolution::resolver(Value values, Value shape) const {
    expect(shape.shape() == Shape{values.rank()});
    return edit.addLegacy({}, kResolver, {values, shape}, {}, {values.shape()});
}

void Resolution::finish(Value values, Value shape) const {
    edit.replace(layer, resolver(values, shape));
}

void Resolution::finishOutput(int index, Value values, Value shape) const {
    const Value old = layer.sibling(index);
    const Value resolved = edit.named(layer.name() + "." + std::to_string(index), resolver(values, shape));
    // An output that had the name of its layer takes the new one.
    for (const Value reader : old.readers())
        if (reader.is("Result") && reader.attributes().text("name") == layer.name() &&
            layer.layer().outputs[index].name.empty())
            edit.change(reader).attributes.set("name", resolved.name());
    edit.redirect(old, resolved);
}

void Resolution::expect(bool condition) const {
    if (condition)
        return;
    edit.strikes(Fault::UnfollowedSize, layer);
    throw CompileError(msg("Intel's compiler cannot follow a size that depends on the data through it"));
}

void Resolution::noteWrong() const {
    edit.strikes(Fault::MisfollowedSize, layer);
}

std::vector<bool> openAxesOf(Value value) {
    return math::axisFlags(value.network().port(value.port()).parameters.integers(open::kOpenAxes), value.rank());
}

} // namespace stagescope::dynamic

#include "network/layers/bands.h"
#include "network/layers/definition.h"
#include "network/math/movement.h"
#include "network/math/reshaping.h"

#include <algorithm>
#include <cmath>

// Layers that give values a new shape or type without moving them, and those that make values out of shapes.
namespace stagescope::layers {
namespace {

Outputs asDeclared(const Call& call) {
    call.declared();
    return call.layer.outputs;
}

Outputs nothing(const Call& call) {
    call.shape();
    return std::vector<Port>();
}

Values noValues(const Call&) {
    return std::vector<Tensor>();
}

Values ownData(const Call& call) {
    const Tensor& data = call.layer.outputs[0].data();
    require(static_cast<bool>(data), "it has been given no values");
    return data;
}

Outputs convertedType(const Call& call) {
    const char* key = call.attributes.has("precision") ? "precision" : "destination_type";
    require(call.attributes.has(key) || call.isDeclared(), "attribute {0} is missing", key);
    return {call.precisionAttribute(key, call.isDeclared() ? call.layer.outputs[0].precision() : Precision::FP32),
            call.shape()};
}

Outputs borrowedType(const Call& call) {
    return {call.precision(1), call.shape()};
}

/// The declared shape of a legacy layer holds as long as it fits the input.
bool declaredFits(const Call& call) {
    return call.layer.isLegacy() && call.isDeclared() && elementCount(call.declared()) == elementCount(call.shape());
}

Outputs reshaped(const Call& call) {
    if (declaredFits(call))
        return call.declared();
    if (!call.layer.isLegacy())
        return math::resolvedPattern(call.shape(), call.integers(1), call.attributes.flag("special_zero", false));
    const Shape pattern = call.has(1)                  ? call.integers(1)
                          : call.attributes.has("dim") ? call.attributes.integers("dim")
                                                       : call.declared();
    return math::resolvedPattern(call.shape(), pattern, true);
}

Outputs flattened(const Call& call) {
    if (declaredFits(call))
        return call.declared();
    return math::flattenedShape(call.shape(), call.attributes.integer("axis", 1),
                                call.attributes.integer("end_axis", -1));
}

Outputs squeezed(const Call& call) {
    if (declaredFits(call))
        return call.declared();
    return math::squeezedShape(call.shape(), call.has(1) ? call.integers(1) : math::Axes());
}

Outputs unsqueezed(const Call& call) {
    if (declaredFits(call))
        return call.declared();
    const math::Axes axes = call.integers(1);
    const std::vector<bool> added = math::axisFlags(axes, call.shape().size() + axes.size());
    require(std::ranges::count(added, true) == std::ssize(axes), "it names an axis twice");
    Shape shape;
    auto next = call.shape().begin();
    for (const bool isNew : added)
        shape.push_back(isNew ? 1 : *next++);
    return shape;
}

Outputs rankLong(const Call& call) {
    return {call.precisionAttribute("output_type", Precision::I64), {std::ssize(call.shape())}};
}

Values shapeOf(const Call& call) {
    return Tensor::fromIntegers(call.outputShape(), call.shape());
}

double wideScalar(const Call& call, int input, Precision type) {
    math::expectCount(call.input(input), 1, std::array{"start", "stop", "step"}.at(input));
    const double value = call.input(input).converted(Precision::FP64).values<double>()[0];
    return isFloating(type) ? value : std::trunc(value);
}

Outputs rangeShape(const Call& call) {
    const Precision type = call.precisionAttribute("output_type", call.precision());
    const double count = std::ceil((wideScalar(call, 1, type) - wideScalar(call, 0, type)) / wideScalar(call, 2, type));
    require(count < static_cast<double>(kMaxTensorBytes), "the range has no end, or too many values");
    return {type, {static_cast<std::int64_t>(std::max(count, 0.0))}};
}

Values range(const Call& call) {
    const double start = wideScalar(call, 0, call.outputs[0].precision());
    const double step = wideScalar(call, 2, call.outputs[0].precision());
    Tensor result(Precision::FP64, call.outputShape());
    std::ranges::generate(result.values<double>(), [&, index = 0.0]() mutable { return start + step * index++; });
    return result;
}

} // namespace

Family shapeLayers() {
    using enum Dialect;
    return {
        {"Const", Both, asDeclared, ownData},
        inBands(reshapeBands,
                unary({"Convert", Both, convertedType, sameValues, onlyDataVaries, "destination_type precision"})),
        {"ConvertLike", Opset, borrowedType, sameValues, onlyDataVaries},
        inBands(reshapeBands, {"Copy", Legacy, sameShape, sameValues, onlyDataVaries}),
        inBands(reshapeBands,
                {"Flatten", Legacy, flattened, sameValues, {onlyDataVaries, ItemRule::GiveShape}, "axis end_axis"}),
        inBands(reshapeBands, unary({"Identity", Opset, sameShape, sameValues, onlyDataVaries})),
        {"Parameter", Both, asDeclared, ownData},
        {"Range", Both, rangeShape, range, {}, "output_type"},
        inBands(reshapeBands, {"Reshape",
                               Both,
                               reshaped,
                               sameValues,
                               {onlyDataVaries, ItemRule::GiveShape},
                               "special_zero dim axis num_axes"}),
        {"Result", Both, nothing, noValues, onlyDataVaries},
        {"ShapeOf", Both, rankLong, shapeOf, {}, "output_type"},
        inBands(reshapeBands,
                {"Squeeze", Both, squeezed, sameValues, {onlyDataVaries, ItemRule::GiveShape}, "allow_axis_skip"}),
        inBands(reshapeBands, {"Unsqueeze", Both, unsqueezed, sameValues, {onlyDataVaries, ItemRule::GiveShape}}),
    };
}

} // namespace stagescope::layers

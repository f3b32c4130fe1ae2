// Operators that give values a new shape without moving them, and those that make values out of shapes.

#include "network/math/reshaping.h"
#include "onnx/operator.h"

#include <algorithm>

namespace stagescope::onnx {
namespace {

Results identity(const Call& call) {
    return call.input();
}

Results dropout(const Call& call) {
    const bool drops =
        call.has(2) && call.integer(2) != 0 && (!call.has(1) || call.constant(1).floats() != std::vector{0.0F});
    require<Unsupported>(!drops, "it is in training mode");
    const Value x = call.input();
    return Values{x, call.wants(1) ? x.number(1).converted(Precision::Bool).broadcast(x.shape()) : Value()};
}

Results constant(const Call& call) {
    require(call.node.attributes.size() == 1, "attribute {0} is missing", "value");
    const auto& [key, value] = *call.node.attributes.begin();
    Tensor values = value.tensor;
    if (key.starts_with("value_float"))
        values = Tensor::fromFloats(key.ends_with('s') ? Shape{std::ssize(value.reals)} : Shape(), value.reals);
    if (key.starts_with("value_int"))
        values = Tensor::fromIntegers(key.ends_with('s') ? Shape{std::ssize(value.integers)} : Shape(), value.integers);
    require<Unsupported>(static_cast<bool>(values), "its result is of a type that is not supported");
    return call.builder.constant(values);
}

Results constantOfShape(const Call& call) {
    const Tensor value = call.has("value") ? call.get("value").tensor : Tensor::fromFloats({}, {0});
    require<Unsupported>(static_cast<bool>(value), "its result is of a type that is not supported");
    return call.builder.constant(value.reshaped({})).broadcast(call.constant(0).integers());
}

Results eyeLike(const Call& call) {
    const Value x = call.input();
    math::expectRank(x.shape(), 2);
    const std::int64_t width = x.size(1), diagonal = call.integer("k", 0);
    const Value eye =
        x.indices(x.shape(), [&](std::int64_t index) { return index % width - index / width == diagonal; });
    const Precision type = call.has("dtype") ? precisionOf(call.integer("dtype")) : x.precision();
    require<Unsupported>(type != Precision::Unspecified, "its result is of a type that is not supported");
    return eye.converted(type);
}

Results range(const Call& call) {
    for (const int index : {0, 1, 2})
        call.constant(index);
    return call.input().then("Range", {call.input(1), call.input(2)});
}

Results nonZero(const Call& call) {
    return call.input().then("NonZero", {}, {}, 3);
}

Results shape(const Call& call) {
    const Value x = call.input();
    const auto axes = math::Range::clamped(call.integer("start", 0), call.integer("end", x.rank()), 1, x.rank());
    return x.list(axes.count > 0 ? math::subShape(x.shape(), axes.start, axes.start + axes.count) : Shape());
}

Results size(const Call& call) {
    return call.input().list({call.input().count()}).reshaped({});
}

Results reshape(const Call& call) {
    const Value x = call.input();
    return x.reshaped(math::resolvedPattern(x.shape(), call.constant(1).integers(), !call.flag("allowzero")));
}

Results flatten(const Call& call) {
    const Value x = call.input();
    const std::int64_t given = call.integer("axis", 1), axis = given == x.rank() ? given : x.axis(given);
    return x.reshaped(
        {elementCount(math::subShape(x.shape(), 0, axis)), elementCount(math::subShape(x.shape(), axis))});
}

Results squeeze(const Call& call) {
    const Value x = call.input();
    return x.reshaped(math::squeezedShape(x.shape(), call.integers("axes", 1)));
}

Results unsqueeze(const Call& call) {
    return call.input().then("Unsqueeze", {call.input().list(call.integers("axes", 1))});
}

} // namespace

Family shapeOperators() {
    return {
        {"Constant", constant,
         "sparse_value value value_float value_floats value_int value_ints value_string value_strings"},
        {"ConstantOfShape", constantOfShape, "value"},
        {"Dropout", dropout, "ratio seed", 7},
        {"EyeLike", eyeLike, "dtype k"},
        {"Flatten", flatten, "axis"},
        {"Identity", identity},
        {"NonZero", nonZero},
        {"Range", range, "stash_type"},
        {"Reshape", reshape, "allowzero", 5},
        {"Shape", shape, "end start"},
        {"Size", size},
        {"Squeeze", squeeze, "axes"},
        {"Unsqueeze", unsqueeze, "axes"},
    };
}

} // namespace stagescope::onnx

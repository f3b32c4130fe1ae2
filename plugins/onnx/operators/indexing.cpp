#include "onnx/operator.h"

#include <algorithm>

namespace stagescope::onnx {
namespace {

Value countedFromStart(Value indices, Value sizes) {
    return selected(indices.with("GreaterEqual", 0), indices, indices + sizes);
}

/// The stick does not count indices from the end of an axis.
Value placesAlong(Value x, std::int64_t axis, Value indices) {
    const std::int64_t size = x.size(axis);
    if (indices.isConstant())
        for (const std::int64_t index : indices.data().integers())
            require(index >= -size && index < size, "index {0} is outside an axis of size {1}", index, size);
    return countedFromStart(indices, indices.number(static_cast<double>(size)));
}

/// The same for indices whose last axis has a place on each axis of x from `first` on.
Value placesIn(Value x, std::int64_t first, Value indices) {
    const Shape sizes = math::subShape(x.shape(), first, first + indices.size(-1));
    return countedFromStart(indices, x.list(sizes).converted(indices.precision()));
}

Results gather(const Call& call) {
    const Value x = call.input();
    const std::int64_t axis = x.axis(call.integer("axis", 0));
    const Value indices = placesAlong(x, axis, call.input(1));
    const Value picked = indices.isConstant() && indices.count() == 1
                             ? x.sliced(axis, {indices.data().integers()[0], 1})
                             : x.gathered(axis, indices.reshaped({indices.count()}));
    return picked.reshaped(
        math::chained({math::subShape(x.shape(), 0, axis), indices.shape(), math::subShape(x.shape(), axis + 1)}));
}

Results gatherElements(const Call& call) {
    Value x = call.input();
    const std::int64_t axis = x.axis(call.integer("axis", 0));
    const Value indices = placesAlong(x, axis, call.input(1));
    // ONNX lets the indices be smaller along the other axes too.
    for (std::int64_t other = 0; other < x.rank(); ++other)
        if (other != axis)
            x = x.sliced(other, {0, indices.size(other)});
    return x.then("GatherElements", {indices}, {attribute("axis", axis)}, 6);
}

Results gatherNd(const Call& call) {
    const std::int64_t batch = call.input().axis(call.integer("batch_dims", 0));
    return call.input().then("GatherND", {placesIn(call.input(), batch, call.input(1))},
                             {attribute("batch_dims", batch)}, 8);
}

Results compress(const Call& call) {
    const Value x = call.has("axis") ? call.input() : call.input().reshaped({call.input().count()});
    const std::int64_t axis = call.integer("axis", 0);
    const Shape flags = call.constant(1).integers();
    Shape kept = math::axisRange(0, std::min(std::ssize(flags), x.size(axis)));
    std::erase_if(kept, [&](std::int64_t index) { return flags[index] == 0; });
    return x.gathered(axis, x.list(kept));
}

Results scatterElements(const Call& call) {
    call.choice("reduction", {"none"});
    const Value x = call.input();
    const std::int64_t axis = x.axis(call.integer("axis", 0));
    return x.then("ScatterElementsUpdate", {placesAlong(x, axis, call.input(1)), call.input(2), x.list({axis})}, {}, 3);
}

/// The stick replaces only whole rows, so the indexed axes become one.
Results scatterNd(const Call& call) {
    call.choice("reduction", {"none"});
    const Value x = call.input(), places = placesIn(x, 0, call.input(1));
    const std::int64_t depth = places.size(-1),
                       count = elementCount(math::subShape(places.shape(), 0, places.rank() - 1));
    const Shape indexed = math::subShape(x.shape(), 0, depth);
    const std::int64_t length = elementCount(math::subShape(x.shape(), depth));
    const Value offsets = places.reshaped({count, depth}) * x.list(math::denseStrides(indexed));
    Value rows = offsets.sliced(1, {0, 1});
    for (std::int64_t axis = 1; axis < depth; ++axis)
        rows = rows + offsets.sliced(1, {axis, 1});
    const Values operands{rows.reshaped({count}), call.input(2).reshaped({count, length}), x.list({0})};
    return x.reshaped({elementCount(indexed), length}).then("ScatterUpdate", operands, {}, 3).reshaped(x.shape());
}

Results oneHot(const Call& call) {
    const Value given = call.input().converted(Precision::I64), values = call.input(2).reshaped({2});
    const std::int64_t depth = call.integer(1), axis = call.integer("axis", -1);
    const Value indices = countedFromStart(given, given.number(static_cast<double>(depth))).unsqueezed(axis);
    return selected(equal(indices, counting(indices, axis, depth)), values.sliced(0, {1, 1}), values.sliced(0, {0, 1}));
}

} // namespace

Value counting(Value x, std::int64_t axis, std::int64_t size) {
    Shape shape(x.rank(), 1);
    shape[x.axis(axis)] = size;
    return x.indices(shape, std::identity());
}

Family indexingOperators() {
    return {
        {"Compress", compress},
        {"Gather", gather},
        {"GatherElements", gatherElements},
        {"GatherND", gatherNd},
        {"OneHot", oneHot},
        {"Scatter", scatterElements},
        {"ScatterElements", scatterElements},
        {"ScatterND", scatterNd},
    };
}

} // namespace stagescope::onnx

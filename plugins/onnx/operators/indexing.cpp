#include "network/math/indexing.h"
#include "onnx/operator.h"

#include <algorithm>
#include <limits>

namespace stagescope::onnx {
namespace {

/// The indices, if none that is known lies outside the axis.
Value placesAlong(Value x, std::int64_t axis, Value indices) {
    const std::int64_t size = x.shape()[axis];
    if (indices.isConstant())
        for (const std::int64_t index : indices.data().integers())
            require(index >= -size && index < size, "index {0} is outside an axis of size {1}", index, size);
    return indices;
}

Results gather(const Call& call) {
    const Value x = call.input();
    const std::int64_t axis = x.axis(call.integer("axis", 0));
    const Value indices = placesAlong(x, axis, call.input(1));
    if (!indices.isConstant() || indices.count() != 1)
        return x.then("Gather", {indices, x.list({axis})}, {}, 8);
    // That is how exporters write a slice of one.
    return x.sliced(axis, {(call.integer(1) + x.size(axis)) % x.size(axis), 1})
        .reshaped(math::gatherShape(x.shape(), indices.shape(), axis));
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
    return call.input().then("GatherND", {call.input(1)}, {attribute("batch_dims", batch)}, 8);
}

Results compress(const Call& call) {
    const Value x = call.has("axis") ? call.input() : call.input().reshaped({call.input().count()});
    const std::int64_t axis = call.integer("axis", 0);
    const Shape flags = call.constant(1).integers();
    Shape kept = math::axisRange(0, std::min(std::ssize(flags), x.size(axis)));
    std::erase_if(kept, [&](std::int64_t index) { return flags[index] == 0; });
    return x.gathered(axis, x.list(kept));
}

Attributes reductionOf(const Call& call) {
    constexpr std::array kNames{"none", "sum", "prod", "max", "min", "mean"};
    return {{"reduction", kNames.at(call.choice("reduction", {"none", "add", "mul", "max", "min", "mean"}))}};
}

Results scatterElements(const Call& call) {
    const Value x = call.input();
    const std::int64_t axis = x.axis(call.integer("axis", 0));
    return x.then("ScatterElementsUpdate", {placesAlong(x, axis, call.input(1)), call.input(2), x.list({axis})},
                  reductionOf(call), 12);
}

Results scatterNd(const Call& call) {
    return call.input().then("ScatterNDUpdate", {call.input(1), call.input(2)}, reductionOf(call), 15);
}

Results oneHot(const Call& call) {
    const Value places = call.input().converted(Precision::I64), values = call.input(2).reshaped({2});
    const auto value = [&](std::int64_t index) { return values.sliced(0, {index, 1}).reshaped({}); };
    return places.then("OneHot", {places.list({call.integer(1)}).reshaped({}), value(1), value(0)},
                       {attribute("axis", call.integer("axis", -1)), {"negative_indices_mode", "normalize"}}, 16);
}

/// Each item of the batch has its own place at which the updates begin.
Results scatterIntoCache(const Call& call) {
    const Value cache = call.input(), updates = call.input(1);
    const std::int64_t axis = cache.axis(call.integer("axis", -2));
    Value places = counting(updates, axis, updates.size(axis));
    if (call.has(2)) {
        Shape shape(cache.rank(), 1);
        shape[0] = call.input(2).count();
        places = places + call.input(2).reshaped(shape);
    }
    if (call.choice("mode", {"linear", "circular"}) == 1)
        places = places.with("FloorMod", static_cast<double>(cache.size(axis)));
    return cache.then("ScatterElementsUpdate", {places.broadcast(updates.shape()), updates, cache.list({axis})}, {}, 3);
}

Results suppression(const Call& call) {
    const Value boxes = call.input();
    const auto single = [&](int index, Value fallback) { return call.has(index) ? call.input(index) : fallback; };
    // Without a threshold, every box takes part.
    return boxes.then(
        "NonMaxSuppression",
        {call.input(1), single(2, boxes.list({0})), single(3, boxes.number(0)),
         single(4, boxes.number(std::numeric_limits<float>::lowest()))},
        {{"box_encoding", call.flag("center_point_box") ? "center" : "corner"}, {"sort_result_descending", "false"}},
        5);
}

} // namespace

Family indexingOperators() {
    return {
        {"Compress", compress, "axis"},
        {"Gather", gather, "axis"},
        {"GatherElements", gatherElements, "axis"},
        {"GatherND", gatherNd, "batch_dims"},
        {"NonMaxSuppression", suppression, "center_point_box"},
        {"OneHot", oneHot, "axis"},
        {"Scatter", scatterElements, "axis"},
        {"ScatterElements", scatterElements, "axis reduction"},
        {"ScatterND", scatterNd, "reduction"},
        {"TensorScatter", scatterIntoCache, "axis mode"},
    };
}

} // namespace stagescope::onnx

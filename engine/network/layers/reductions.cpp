#include "network/layers/definition.h"
#include "network/math/movement.h"
#include "network/math/reduction.h"

namespace stagescope::layers {
namespace {

using math::Reduction;

Outputs reducedShape(const Call& call) {
    return math::reducedShape(call.shape(), call.integers(1), call.attributes.flag("keep_dims", call.layer.isLegacy()));
}

template <Reduction reduction>
Values reduce(const Call& call) {
    return math::reduce(reduction, call.input(), call.integers(1));
}

Values cumulativeSum(const Call& call) {
    return math::cumulativeSum(call.input(), call.has(1) ? call.integer(1) : 0,
                               call.attributes.flag("exclusive", false), call.attributes.flag("reverse", false));
}

math::TopK topKOptions(const Call& call) {
    const std::int64_t axis = call.attributes.integer("axis", -1);
    const bool byIndex =
        call.choice("sort", {"value", "index", "none"}, call.layer.isLegacy() ? "index" : "value") == 1;
    // Intel's 2021.4 takes k at its word, even where batch detection has left fewer values.
    const std::int64_t count = call.layer.opset > 3 ? std::min(call.integer(1), call.size(0, axis)) : call.integer(1);
    return {axis, count, call.choice("mode", {"max", "min"}) == 0,
            byIndex ? math::TopK::Order::ByIndex : math::TopK::Order::ByValue};
}

/// A legacy TopK may have only one output, whose precision says which.
bool givesOnlyOne(const Call& call) {
    return call.layer.isLegacy() && call.isDeclared() && call.layer.outputs.size() == 1;
}

Outputs topKShape(const Call& call) {
    const math::TopK options = topKOptions(call);
    Shape shape = call.shape();
    shape[math::axisIndex(options.axis, shape.size())] = options.count;
    Outputs outputs(shape);
    if (!givesOnlyOne(call))
        outputs.ports.emplace_back(call.precisionAttribute("index_element_type", Precision::I32), shape);
    return outputs;
}

Values topK(const Call& call) {
    const auto [values, indices] = math::topK(call.input(), topKOptions(call));
    if (givesOnlyOne(call))
        return isFloating(call.layer.outputs[0].precision()) ? values : indices;
    return std::vector{values, indices};
}

/// Without an axis, Caffe's ArgMax ranks all of an image's values, and can give indices and values both.
Outputs argMaxShape(const Call& call) {
    const Attributes& attributes = call.attributes;
    const std::int64_t count = attributes.integer("top_k", 1);
    Shape shape = call.shape();
    if (attributes.has("axis")) {
        shape[math::axisIndex(attributes.integer("axis"), shape.size())] = count;
        return shape;
    }
    shape = {call.size(0, 0), attributes.flag("out_max_val", false) ? 2 : 1, count};
    shape.resize(std::max(shape.size(), call.shape().size()), 1);
    return shape;
}

Values argMax(const Call& call) {
    const Attributes& attributes = call.attributes;
    const bool hasAxis = attributes.has("axis");
    const Shape rows{call.size(0, 0), elementCount(math::subShape(call.shape(), 1))};
    const auto [values, indices] = math::topK(hasAxis ? call.input() : call.input().reshaped(rows),
                                              {attributes.integer("axis", 1), attributes.integer("top_k", 1)});
    if (!attributes.flag("out_max_val", false))
        return indices;
    return hasAxis ? values : math::concat({indices.converted(Precision::FP32), values}, 1);
}

bool reducesWithinItems(const Call& call) {
    return avoidsFirstAxis(call, call.integers(1));
}

bool sumsWithinItems(const Call& call) {
    return call.has(1) && reducesWithinItems(call);
}

bool ranksWithinItems(const Call& call) {
    return avoidsFirstAxis(call, {call.attributes.integer("axis", -1)});
}

} // namespace

Family reductionLayers() {
    using enum Dialect;
    return {
        {"ArgMax", Legacy, argMaxShape, argMax, ranksWithinItems, "axis top_k out_max_val"},
        {"CumSum", Both, sameShape, cumulativeSum, sumsWithinItems, "exclusive reverse"},
        {"ReduceAnd", Legacy, reducedShape, reduce<Reduction::And>, reducesWithinItems, "keep_dims"},
        {"ReduceL1", Both, reducedShape, reduce<Reduction::L1>, reducesWithinItems, "keep_dims"},
        {"ReduceL2", Both, reducedShape, reduce<Reduction::L2>, reducesWithinItems, "keep_dims"},
        {"ReduceLogicalAnd", Opset, reducedShape, reduce<Reduction::And>, reducesWithinItems, "keep_dims"},
        {"ReduceLogicalOr", Opset, reducedShape, reduce<Reduction::Or>, reducesWithinItems, "keep_dims"},
        {"ReduceMax", Both, reducedShape, reduce<Reduction::Maximum>, reducesWithinItems, "keep_dims"},
        {"ReduceMean", Both, reducedShape, reduce<Reduction::Mean>, reducesWithinItems, "keep_dims"},
        {"ReduceMin", Both, reducedShape, reduce<Reduction::Minimum>, reducesWithinItems, "keep_dims"},
        {"ReduceOr", Legacy, reducedShape, reduce<Reduction::Or>, reducesWithinItems, "keep_dims"},
        {"ReduceProd", Both, reducedShape, reduce<Reduction::Product>, reducesWithinItems, "keep_dims"},
        {"ReduceSum", Both, reducedShape, reduce<Reduction::Sum>, reducesWithinItems, "keep_dims"},
        {"TopK", Both, topKShape, topK, ranksWithinItems, "axis mode sort index_element_type stable"},
    };
}

} // namespace stagescope::layers

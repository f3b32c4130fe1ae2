#include "network/math/indexing.h"
#include "core/require_counted.h"
#include "network/layers/definition.h"
#include "network/math/elementwise.h"
#include "network/views/scatter.h"

#include <algorithm>
#include <array>

namespace stagescope::layers {
namespace {

std::int64_t gatherAxis(const Call& call) {
    return call.has(2) ? call.integer(2) : call.attributes.integer("axis", 0);
}

std::int64_t batchAxes(const Call& call) {
    return call.attributes.integer("batch_dims", 0);
}

Outputs gatherShape(const Call& call) {
    return math::gatherShape(call.shape(0), call.shape(1), gatherAxis(call), batchAxes(call));
}

Values gather(const Call& call) {
    return math::gather(call.input(0), call.input(1), gatherAxis(call), batchAxes(call));
}

/// Before opset 8 the batch axes become one.
Outputs gatherNdShape(const Call& call) {
    const std::int64_t batch = batchAxes(call);
    const Shape shape = math::gatherNdShape(call.shape(0), call.shape(1), batch);
    return call.layer.opset >= 8 || batch < 2 ? shape : math::flattenedShape(shape, 0, batch - 1);
}

Values gatherNd(const Call& call) {
    return math::gatherNd(call.input(0), call.input(1), batchAxes(call));
}

Outputs shapeOfIndices(const Call& call) {
    math::expectElementIndices(call.shape(), call.shape(1), call.attributes.integer("axis", 0));
    return call.shape(1);
}

Values gatherElements(const Call& call) {
    return math::gatherElements(call.input(0), call.input(1), call.attributes.integer("axis"));
}

Values scatterUpdate(const Call& call) {
    return math::scatterUpdate(call.input(0), call.input(1), call.input(2), call.integer(3));
}

Outputs elementsOverwritten(const Call& call) {
    require(call.shape(2) == call.shape(1), "its updates have shape {0}, but its indices {1}", toString(call.shape(2)),
            toString(call.shape(1)));
    return call.shape();
}

bool replaces(const Call& call) {
    return scatteringOf(call).reduction == Scattering::Reduction::None;
}

/// Places count from 1, because an index that is out of range gathers a 0.
Tensor ownPlaces(const Call& call) {
    return Tensor::fromIntegers(call.shape(), math::axisRange(1, elementCount(call.shape()) + 1));
}

/// Combines each update with the element of the flattened data at its place.
Values combined(const Call& call, const Tensor& places) {
    const Scattering scattering = scatteringOf(call);
    const auto combine = [&](float old, float update) {
        return std::array{update,       old + update,          old + update,         old - update,
                          old * update, std::min(old, update), std::max(old, update)}
            .at(static_cast<std::size_t>(scattering.reduction));
    };
    math::expectCount(call.input(2), std::ssize(places), "updates");
    std::vector<float> values = call.input().floats();
    const std::vector<float> updates = call.input(2).floats();
    std::vector<int> terms(values.size(), scattering.keepsOld ? 1 : 0);
    std::size_t next = 0;
    for (const std::int64_t number : places.integers()) {
        const float update = updates[next++];
        if (const std::int64_t place = number - 1; place >= 0)
            values[place] = terms[place]++ > 0 ? combine(values[place], update) : update;
    }
    for (std::size_t place = 0; place < values.size() && scattering.reduction == Scattering::Reduction::Mean; ++place)
        values[place] /= static_cast<float>(std::max(terms[place], 1));
    const Tensor result = Tensor::fromFloats(call.shape(), values);
    return isFloating(call.precision()) ? result : math::unary(math::Unary::Floor, result);
}

Values scatterNd(const Call& call) {
    if (!replaces(call))
        return combined(call, math::gatherNd(ownPlaces(call), call.input(1)));
    return math::scatterNd(call.input(0), call.input(1), call.input(2));
}

Values scatterElements(const Call& call) {
    if (!replaces(call))
        return combined(call, math::gatherElements(ownPlaces(call), call.input(1), call.integer(3)));
    return math::scatterElements(call.input(0), call.input(1), call.input(2), call.integer(3));
}

std::int64_t oneHotDepth(const Call& call) {
    return call.has(1) ? call.integer(1) : call.attributes.integer("depth");
}

Outputs oneHotShape(const Call& call) {
    Shape shape = call.shape();
    shape.insert(shape.begin() + math::axisIndex(call.attributes.integer("axis", -1), shape.size() + 1),
                 oneHotDepth(call));
    return {call.has(2) ? call.precision(2) : Precision::FP32, shape};
}

Values oneHot(const Call& call) {
    const std::int64_t depth = oneHotDepth(call), axis = call.attributes.integer("axis", -1);
    Shape places = call.input().integers();
    if (call.choice("negative_indices_mode", {"ignore_negative", "normalize"}) == 1)
        for (std::int64_t& place : places)
            place += place < 0 ? depth : 0;
    const auto value = [&](int input, const char* key, float fallback) {
        return call.has(input) ? call.input(input).reshaped({})
                               : Tensor::fromFloats({}, {call.attributes.real(key, fallback)});
    };
    return math::select(math::oneHot(Tensor::fromIntegers(call.shape(), places), depth, axis), value(2, "on_value", 1),
                        value(3, "off_value", 0));
}

Outputs reversedShape(const Call& call) {
    const Shape& shape = call.shape();
    const std::int64_t batch = shape[math::axisIndex(call.attributes.integer("batch_axis", 0), shape.size())];
    requireCounted(elementCount(call.shape(1)) == batch, "it has {0} length for a batch of {1}",
                   "it has {0} lengths for a batch of {1}", elementCount(call.shape(1)), batch);
    return shape;
}

Values reverseSequence(const Call& call) {
    return math::reverseSequence(call.input(0), call.input(1), call.attributes.integer("seq_axis", 1),
                                 call.attributes.integer("batch_axis", 0));
}

bool gathersWithinItems(const Call& call) {
    const bool alongFirst = math::axisIndex(gatherAxis(call), call.shape().size()) == 0;
    return call.isKnown(0) ? alongFirst : !alongFirst && (call.isKnown(1) || batchAxes(call) > 0);
}

bool addsLaterAxis(const Call& call) {
    return onlyDataVaries(call) && math::axisIndex(call.attributes.integer("axis", -1), call.shape().size() + 1) > 0;
}

} // namespace

Family indexingLayers() {
    using enum Dialect;
    return {
        {"Gather", Both, gatherShape, gather, gathersWithinItems, "axis batch_dims"},
        {"GatherElements", Both, shapeOfIndices, gatherElements, {}, "axis"},
        {"GatherND", Both, gatherNdShape, gatherNd, {}, "batch_dims"},
        {"OneHot", Both, oneHotShape, oneHot, addsLaterAxis, "axis depth on_value off_value negative_indices_mode"},
        {"ReverseSequence", Both, reversedShape, reverseSequence, {}, "batch_axis seq_axis"},
        {"ScatterElementsUpdate", Both, elementsOverwritten, scatterElements, {}, "reduction use_init_val"},
        {"ScatterNDUpdate", Both, sameShape, scatterNd, {}, "reduction use_init_val"},
        {"ScatterUpdate", Both, sameShape, scatterUpdate},
    };
}

} // namespace stagescope::layers

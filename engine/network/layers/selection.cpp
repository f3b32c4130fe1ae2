#include "network/math/selection.h"
#include "network/layers/definition.h"
#include "network/math/indexing.h"
#include "network/math/movement.h"
#include "network/math/reduction.h"
#include "network/views/suppression.h"

// Layers that give as many results as the data has, and their forms for the device, which fill a part of their first
// output and give that part's shape as the second.
namespace stagescope::layers {
namespace {

Precision indexType(const Call& call) {
    return call.precisionAttribute("output_type", Precision::I64);
}

Outputs nonZeroShape(const Call& call) {
    return {indexType(call), math::nonZero(call.input()).shape()};
}

Values nonZero(const Call& call) {
    return math::nonZero(call.input());
}

Tensor selectedRows(const Call& call) {
    const SuppressionView view(call);
    const math::Suppression options{view.mostPerClass, call.has(3) ? call.real(3) : 0, call.has(4) ? call.real(4) : 0,
                                    view.centred};
    Tensor rows = math::selectBoxes(call.input(0), call.input(1), options);
    if (!view.sorted || rows.size() == 0)
        return rows;
    return math::gather(rows, math::topK(math::gatherNd(call.input(1), rows), {0, rows.shape()[0]}).indices, 0);
}

Outputs suppressionShapes(const Call& call) {
    if (const std::optional<std::int64_t> rows = SuppressionView(call).fixedRows)
        return {indexType(call), {*rows, 3}};
    const Shape shape = selectedRows(call).shape();
    return std::vector<Port>{{indexType(call), shape}, {call.precision(1), shape}, {indexType(call), {1}}};
}

Values suppression(const Call& call) {
    const Tensor rows = selectedRows(call);
    if (call.outputs.size() == 1)
        return math::inCorner(rows, call.outputShape(), -1);
    const std::int64_t count = rows.shape()[0];
    std::vector<float> scored = rows.floats();
    const std::vector<float> scores = math::gatherNd(call.input(1), rows).floats();
    for (std::int64_t row = 0; row < count; ++row)
        scored[3 * row + 2] = scores[row];
    return std::vector{rows, Tensor::fromFloats(rows.shape(), scored), Tensor::fromIntegers({1}, {count})};
}

Outputs withSizes(const Shape& bound) {
    return std::vector<Port>{{Precision::I64, bound}, {Precision::I64, {2}}};
}

Values withSizes(const Call& call, const Tensor& found) {
    return std::vector{math::inCorner(found, call.outputShape()), Tensor::fromIntegers({2}, found.shape())};
}

Outputs boundedNonZeroShapes(const Call& call) {
    return withSizes({std::ssize(math::withRank(call.shape(), 1)), elementCount(call.shape())});
}

Values boundedNonZero(const Call& call) {
    return withSizes(call, math::nonZero(call.input()));
}

Outputs boundedSuppressionShapes(const Call& call) {
    return withSizes({math::mostSelected(call.shape(0), call.shape(1), call.integer(2)), 3});
}

Values boundedSuppression(const Call& call) {
    return withSizes(call, selectedRows(call));
}

} // namespace

Family selectionLayers() {
    using enum Dialect;
    constexpr const char* kSuppressing = "box_encoding sort_result_descending output_type";
    return {
        {"NonMaxSuppression", Opset, suppressionShapes, suppression, {}, kSuppressing},
        {"NonZero", Opset, nonZeroShape, nonZero, {}, "output_type"},
        {"StaticShapeNMS", Legacy, boundedSuppressionShapes, boundedSuppression, {}, "box_encoding"},
        {"StaticShapeNonZero", Legacy, boundedNonZeroShapes, boundedNonZero},
    };
}

} // namespace stagescope::layers

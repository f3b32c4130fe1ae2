#include "network/batches.h"

#include "core/error.h"
#include "network/math/movement.h"
#include "network/operations.h"

#include <algorithm>

namespace stagescope {
namespace {

bool holdsBatch(const Port& operand, const Port& result) {
    return operand.shape().size() == result.shape().size() && operand.shape().at(0) > 1;
}

/// Each value is the number of the item that it belongs to.
Tensor itemNumbers(const Shape& shape) {
    Shape column(shape.size(), 1);
    column[0] = shape[0];
    return math::broadcast(Tensor::fromIntegers(column, math::axisRange(0, shape[0]), Precision::FP32), shape);
}

/// For a layer that only moves values: whether any of them ends up in another item.
bool movesItems(const Network& network, Layer layer) {
    if (network.input(layer, 0).shape().empty())
        return true;
    std::vector<Tensor> inputs{itemNumbers(network.input(layer, 0).shape())};
    for (int input = 1; input < std::ssize(layer.inputs); ++input)
        if (!inputs.emplace_back(network.input(layer, input).data()))
            return true;
    const Tensor unmoved = itemNumbers(layer.outputs.at(0).shape());
    layer.outputs.clear(); // their precision might not hold the numbers
    return evaluate(layer, inputs).at(0).floats() != unmoved.floats();
}

/// For the layers that can treat items differently, or mix them, and still keep the shape.
bool worksAlongBatch(const Network& network, const Layer& layer) {
    const auto isOneOf = [&](std::initializer_list<std::string_view> types) {
        return std::ranges::find(types, layer.type) != types.end();
    };
    const auto includesBatch = [&](const math::Axes& axes) {
        const std::int64_t rank = std::ssize(layer.outputs.at(0).shape());
        return std::ranges::any_of(axes, [&](std::int64_t axis) { return axis == 0 || axis == -rank; });
    };
    const Tensor second = layer.inputs.size() > 1 ? network.input(layer, 1).data() : Tensor();
    if (isOneOf({"SoftMax", "LogSoftmax", "TopK"}))
        return includesBatch({layer.attributes.integer("axis", layer.type == "TopK" ? -1 : 1)});
    if (isOneOf({"MVN", "NormalizeL2", "LRN", "CumSum"}))
        return second ? includesBatch(second.integers())
                      : layer.type == "CumSum" || includesBatch(layer.attributes.integers("reduction_axes"));
    if (isOneOf({"Reverse", "Roll", "Slice", "StridedSlice"}))
        return movesItems(network, layer);
    if (layer.type == "PReLU")
        return second && holdsBatch(network.input(layer, 1), layer.outputs.at(0));
    return isOneOf({"ReverseSequence", "GatherElements", "GatherND", "ScatterElementsUpdate", "ScatterUpdate",
                    "ScatterNDUpdate", "Einsum"}) ||
           (layer.type == "Gather" && second.size() == 0);
}

Shape oneItemOf(Shape shape) {
    shape.at(0) = 1;
    return shape;
}

} // namespace

bool worksItemByItem(const Network& network) {
    Network single = network;
    std::int64_t batch = 1;
    for (const LayerId id : network.layersOfType("Parameter")) {
        batch = network.port({id}).shape().at(0);
        single.edit(id).outputs[0].setShape(oneItemOf(network.port({id}).shape()));
    }
    try {
        inferShapes(single);
    } catch (const Error&) {
        return false;
    }
    const auto holdsItems = [&](const Port& whole, const Port& item) {
        return !whole.shape().empty() && whole.shape()[0] == batch && oneItemOf(whole.shape()) == item.shape();
    };
    return std::ranges::all_of(network.layers(), [&](LayerId id) {
        const Layer& layer = network.layer(id);
        return layer.type == "Const" || (std::ranges::equal(layer.outputs, single.layer(id).outputs, holdsItems) &&
                                         !worksAlongBatch(network, layer));
    });
}

} // namespace stagescope

#include "network/batches.h"

#include "core/error.h"
#include "network/operations.h"

#include <algorithm>

namespace stagescope {
namespace {

bool holdsBatch(const Port& operand, const Port& result) {
    return operand.shape().size() == result.shape().size() && operand.shape().at(0) > 1;
}

/// For the layers that can treat items differently, or mix them, and still keep the shape.
bool worksAlongBatch(const Network& network, const Layer& layer) {
    const auto isOneOf = [&](std::initializer_list<std::string_view> types) {
        return std::ranges::find(types, layer.type) != types.end();
    };
    Shape axes;
    if (isOneOf({"SoftMax", "LogSoftmax"}))
        axes = {layer.attributes.integer("axis", 1)};
    else if (isOneOf({"MVN", "NormalizeL2", "LRN", "CumSum"}) && network.input(layer, 1).data())
        axes = network.input(layer, 1).data().integers();
    else if (layer.type == "PReLU")
        return network.input(layer, 1).data() && holdsBatch(network.input(layer, 1), layer.outputs.at(0));
    else
        return isOneOf({"ReverseSequence", "GatherElements", "GatherND", "ScatterElementsUpdate", "ScatterUpdate",
                        "ScatterNDUpdate", "Einsum"}) ||
               (layer.type == "Gather" && network.input(layer, 1).data().size() == 0);
    const std::int64_t rank = std::ssize(layer.outputs.at(0).shape());
    return std::ranges::any_of(axes, [&](std::int64_t axis) { return axis == 0 || axis == -rank; });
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

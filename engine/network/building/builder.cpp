#include "network/building/builder.h"

#include "network/limits.h"
#include "network/operations.h"
#include "network/views/call.h"

#include <algorithm>

namespace stagescope::building {
namespace {

std::vector<PortId> portsOf(const Values& values) {
    std::vector<PortId> ports;
    for (const Value value : values)
        ports.push_back(value.port());
    return ports;
}

} // namespace

Value Builder::placed(Layer layer) {
    const LayerId id = place(std::move(layer));
    require<InputError>(static_cast<std::size_t>(id) < kMaxLayers, "the network has more layers than the limit of {0}",
                        kMaxLayers);
    return {*this, {id, 0}};
}

Value Builder::addAsItIs(Layer layer, const Values& inputs) {
    layer.name = nameFor(layer.type);
    layer.inputs = portsOf(inputs);
    return placed(std::move(layer));
}

Value Builder::add(std::string_view type, const Values& inputs, Attributes attributes, int opset) {
    return add({.type = std::string(type), .opset = opset, .attributes = std::move(attributes)}, inputs);
}

Value Builder::add(Layer layer, const Values& inputs) {
    layer.name = nameFor(layer.type);
    layer.inputs = portsOf(inputs);
    layer.sourceLayers.clear();
    layer.outputs = layers::inferredOutputs(network(), layer);
    if (layer.outputs.size() == 1 && elementCount(layer.outputs[0].shape()) == 0)
        return constant(Tensor(layer.outputs[0].precision(), layer.outputs[0].shape()));
    if (layer.outputs.size() == 1 && layer.outputs[0].data())
        return constant(layer.outputs[0].data());
    const bool isCostly = layers::findDefinition(layer)->isCostly;
    return std::ranges::all_of(inputs, &Value::isConstant) && !isCostly ? folded(layer) : placed(std::move(layer));
}

/// The constants for its outputs follow each other, which Value::sibling() relies on.
Value Builder::folded(const Layer& layer) {
    std::vector<Tensor> inputs;
    for (const PortId input : layer.inputs)
        inputs.push_back(network().port(input).data());
    for (const Port& output : layer.outputs)
        spend(output.shape(), output.precision());
    Values constants;
    for (const Tensor& result : evaluate(layer, inputs))
        constants.push_back(constant(result.converted(layer.outputs[constants.size()].precision())));
    return constants.at(0);
}

Value Builder::constant(Tensor values) {
    require<InputError>(values.shape().size() <= kMaxRank, "a tensor has more axes than the limit of {0}", kMaxRank);
    Port port;
    port.setData(std::move(values));
    return addAsItIs({.type = "Const", .outputs = {std::move(port)}});
}

void Builder::spend(const Shape& shape, Precision precision) {
    bytesLeft_ -= elementCount(shape) * static_cast<std::int64_t>(sizeOf(precision));
    require<InputError>(bytesLeft_ >= 0, "the constants that the model computes are past the limit for their size");
}

void Builder::allowFor(const Tensor& weights) {
    constexpr std::int64_t kBytesForEachWeight = 32;
    bytesLeft_ += kBytesForEachWeight * std::ssize(weights);
}

} // namespace stagescope::building

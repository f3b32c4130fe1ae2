#include "compiler/frontend/lowering/tensors.h"

#include "compiler/frontend/dynamic/resolver.h"

namespace stagescope::lowering {

DataDesc deviceDesc(const Port& port) {
    using enum Precision;
    const Precision type = port.precision();
    if (isFloating(type) || type == Q78 || type == Unspecified)
        return DataDesc::fromShape(FP16, port.shape());
    return DataDesc::fromShape(type == U8 ? U8 : I32, port.shape());
}

Origin originOf(const Layer& layer) {
    return {layer.sourceLayers.empty() ? std::vector{layer.name} : layer.sourceLayers, layer.name, layer.type};
}

Tensors::Tensors(Rewriter& edit, const Network& network, Scope scope)
    : edit_(edit), network_(network), scope_(scope), order_(legacyOrder(network, scope)) {
    for (const std::vector<LayerId>& layers : {order_, network.layersOfType("Result")})
        for (const LayerId id : layers)
            read_.insert(network.layer(id).inputs.begin(), network.layer(id).inputs.end());
}

DataRef Tensors::find(PortId port) const {
    const auto found = data_.find(port);
    return found != data_.end() ? found->second : DataRef();
}

DataRef Tensors::addConstant(PortId port) {
    const Port& source = network_.port(port);
    require(static_cast<bool>(source.data()), "constant {0} has no values", network_.tensorName(port));
    const DataDesc desc = deviceDesc(source);
    Content content = desc.type == Precision::FP16 ? halfContent(source.data()) : source.data().converted(desc.type);
    return adopt(port, edit_.addConstant(network_.tensorName(port), desc, std::move(content)));
}

DataRef Tensors::addIntermediate(PortId port) {
    return adopt(port, edit_.addData(network_.tensorName(port), deviceDesc(network_.port(port))));
}

DataRef Tensors::adopt(PortId port, DataRef data) {
    // Inside a loop, data holds other values in each turn.
    if (scope_ == Scope::Network)
        edit_.setSourceTensor(data, network_.port(port).sourceTensor);
    return data_[port] = data;
}

Lowering Tensors::prepare(const Layer& layer, const CompileOptions& options, FaultLog& faults) {
    Lowering lowering{edit_, options, faults, layer, {}, {}, options.unrollTensorIterators ? &sharedBlobs_ : nullptr};
    for (const PortId input : layer.inputs) {
        lowering.inputs.push_back(find(input));
        require(static_cast<bool>(lowering.inputs.back()), "layer {0} reads {1}, which has no value", layer.name,
                network_.tensorName(input));
    }
    for (PortId port{layer.id, 0}; port.index < std::ssize(layer.outputs); ++port.index)
        lowering.outputs.push_back(!find(port) && read_.contains(port) ? addIntermediate(port) : find(port));
    return lowering;
}

void Tensors::followShape(const Layer& layer) {
    if (const DataRef output = find({layer.id, 0}); layer.type == dynamic::kResolver && output->shapeEdge)
        bind(layer.inputs.at(1), output.shapeHolder());
}

} // namespace stagescope::lowering

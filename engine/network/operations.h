#pragma once

#include "network/network.h"

// What layer types mean: their shapes and their FP32 results. Errors name the layer.
namespace stagescope {

bool isKnownLayerType(const Layer& layer);

/// Sets the shape and precision of the layer's outputs from its inputs, adding output ports if it has too few.
/// A layer of unknown type, or whose shape depends on the network's inputs, keeps the outputs that it has.
void inferOutputs(Network& network, LayerId id);
void inferShapes(Network& network);

/// The precision in which evaluate() gives the values of a port.
Precision computedAs(Precision precision);
/// Runs one layer. Floating outputs are FP32, whatever their ports say; others have their port's precision.
std::vector<Tensor> evaluate(const Layer& layer, const std::vector<Tensor>& inputs);

/// The values of a port that does not depend on the values of the network's inputs; otherwise an empty tensor.
Tensor constantValue(const Network& network, PortId id);

} // namespace stagescope

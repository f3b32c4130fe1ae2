#pragma once

#include "network/layers/definition.h"

// A view is what a family of layers means by its attributes and constant inputs, whatever its version or dialect. The
// reference kernels, the legalisation and the lowering all read the view, so they cannot disagree.
namespace stagescope::layers {

/// The layer with its inputs as far as they are known before the network runs. Both must outlive the result.
Call callOf(const Network& network, const Layer& layer);
/// The outputs of a layer that has none yet, and need not be part of the network. Errors name the layer.
std::vector<Port> inferredOutputs(const Network& network, const Layer& layer);

} // namespace stagescope::layers

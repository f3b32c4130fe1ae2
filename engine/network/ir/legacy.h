#pragma once

#include "network/ir/weights.h"
#include "network/network.h"

#include <pugixml.hpp>

// What is particular to IR 2 to 7.
namespace stagescope::ir {

/// Reads the layer's blobs, and respells its type and attributes as IR 7 does.
void completeLegacyLayer(Layer& layer, pugi::xml_node node, Weights& weights);

/// A Result that reads `port`, ready to be added.
Layer resultFor(const Network& network, PortId port);
/// Old IRs have no Result layers: every output that nothing reads is one of the network's.
void addResults(Network& network);

/// A legacy Reshape goes by its ports, so inference never sees that its pattern came from another network's weights.
/// Throws InputError, naming the layer, if a pattern could not be the shape of any tensor.
void expectPossiblePatterns(const Network& network);

} // namespace stagescope::ir

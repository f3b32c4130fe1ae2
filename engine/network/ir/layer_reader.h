#pragma once

#include "network/ir/weights.h"
#include "network/network.h"

#include <pugixml.hpp>

namespace stagescope::ir {

/// A <layer> by itself, without its edges or a graph inside it.
struct LayerElement {
    Layer layer;
    /// The ids by which edges and port maps name its inputs and its outputs.
    Shape inputPorts, outputPorts;
    /// The file leaves a size of an output open, other than the batch.
    bool isVague = false;
};

LayerElement readLayer(pugi::xml_node node, bool legacy, Weights& weights);
/// Which input or output has that id.
std::optional<int> indexOf(const Shape& ids, std::int64_t id);

} // namespace stagescope::ir

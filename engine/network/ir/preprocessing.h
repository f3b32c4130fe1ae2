#pragma once

#include "network/ir/weights.h"
#include "network/network.h"

#include <pugixml.hpp>

namespace stagescope::ir {

/// Reads a <pre-process> element. Its mean becomes the input's blob "mean", shaped to broadcast, which is subtracted
/// before any layer sees the input. Its scale becomes a Power layer.
void readPreprocessing(Network& network, pugi::xml_node element, Weights& weights);

} // namespace stagescope::ir

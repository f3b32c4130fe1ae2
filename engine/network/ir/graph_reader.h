#pragma once

#include "network/ir/weights.h"
#include "network/network.h"

#include <pugixml.hpp>

namespace stagescope::ir {

constexpr int kFirstOpsetVersion = 10;

/// The layers and edges under `net`, with the shapes that the file declares. An input's may hold kOpenSize.
Network readGraph(pugi::xml_node net, int version, Weights& weights);

} // namespace stagescope::ir

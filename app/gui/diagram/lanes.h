#pragma once

#include "graph/graph.h"

namespace stagescope::gui {

/// The stages that work on one tile of a layer, by rising id.
using Lane = std::vector<StageRef>;

/// The tiles among a layer's stages, in the order in which they were made, if there are enough to be worth folding into
/// one.
std::vector<Lane> lanesOf(const std::vector<StageRef>& stages);

} // namespace stagescope::gui

#pragma once

#include "support/ir_builder.h"

namespace stagescope::conformance {

/// Adds a few of the blocks that vision networks are made of, at sizes where the hardware engine needs tiles.
void addRandomBackbone(test::IrBuilder& net, unsigned seed);

} // namespace stagescope::conformance

#pragma once

#include "compiler/optimize/bands/chain.h"
#include "graph/rewriter.h"

namespace stagescope::banding {

/// Replaces the chain's stages with one of each for every band.
void cutIntoBands(Rewriter& edit, const Chain& chain, int bands, const Message& reason);

} // namespace stagescope::banding

#pragma once

#include "compiler/frontend/rewrites/editor.h"

// Rules that more than one step applies.
namespace stagescope::rewrites {

/// Says that the layer is about to be spelt out.
void explainDecomposition(Editor& edit, Value value);

void broadcastByTiling(Editor& edit, Value broadcast);
/// DepthToSpace and SpaceToDepth.
void decomposeDepthMove(Editor& edit, Value value);
void splitDirections(Editor& edit, Value sequence);

} // namespace stagescope::rewrites

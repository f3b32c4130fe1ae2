#pragma once

#include "compiler/frontend/rewrites/editor.h"

// Intel's way with sizes that depend on the data: they stay open through the common rewrites. Then each such layer
// works on its largest size, beside layers that compute its true shape, and the device reads its dims from those.
namespace stagescope::dynamic {

using rewrites::Editor;

/// Whether the network has open sizes, and Stagescope knows what Intel's compiler makes of them.
bool canFollowIntel(const Network& network);

// The parts of the front end's steps, in their order. They leave a network without open sizes as it is.
void fitLoops(Editor& edit);
void renewSuppressions(Editor& edit);
void foldOpenShapes(Editor& edit);
void simplifyOpenLayers(Editor& edit);
void reshapeOpenTransposes(Editor& edit);
void resolveOpenSizes(Editor& edit);
void renewShapeSelects(Editor& edit);
void renewComparisons(Editor& edit);
void mergeResolvers(Editor& edit);

} // namespace stagescope::dynamic

#pragma once

#include "compiler/frontend/rewrites/editor.h"

namespace stagescope::rewrites {

/// Puts the layers of every turn that a Loop may take in its place.
void writeOutLoops(Editor& edit);

/// Where boxes are moved apart by class before a NonMaxSuppression, separates them in a way that FP16 can follow.
void separateClasses(Editor& edit);

/// Lets a NonMaxSuppression that is not bounded keep a box whose overlap equals its threshold, as a bounded one does.
void roundOverlapsUp(Editor& edit);

/// Gives every tensor whose size depends on the data its largest size, with its values in the first corner. Sizes
/// become ordinary tensors, and an output of that kind gets a second one with its true shape.
void boundOpenSizes(Editor& edit);

} // namespace stagescope::rewrites

#pragma once

#include "compiler/frontend/rewrites/editor.h"

namespace stagescope::rewrites {

/// Gives every tensor whose size depends on the data its largest size, with its values in the first corner. Sizes
/// become ordinary tensors, and an output of that kind gets a second one with its true shape.
void boundOpenSizes(Editor& edit);

} // namespace stagescope::rewrites

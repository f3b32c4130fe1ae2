#pragma once

#include "compiler/frontend/rewrites/editor.h"
#include "network/math/movement.h"

namespace stagescope::rewrites {

/// Empty unless the layer is a slice with constant bounds.
std::vector<math::Range> rangesOf(Value slice);

/// Lets a slice do the work of a Squeeze before or after it.
void absorbSqueeze(Editor& edit, Value value);

/// Makes a Crop of a StridedSlice that a Crop can express, and a legacy StridedSlice of any other.
void convertSlice(Editor& edit, Value slice);

} // namespace stagescope::rewrites

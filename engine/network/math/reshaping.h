#pragma once

#include "network/math/axes.h"

namespace stagescope::math {

/// A -1 in the pattern takes what is left; a 0 may copy the input's size.
Shape resolvedPattern(const Shape& input, const Shape& pattern, bool zeroCopies);
/// Drops those of `axes` that have size 1, or all such if it is empty.
Shape squeezedShape(const Shape& input, const Axes& axes);

} // namespace stagescope::math

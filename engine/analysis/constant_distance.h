#pragma once

#include "graph/graph.h"

namespace stagescope {

/// The relative L2 distance of `left` times `factor` from `right`, over as many values as both sources have: all, a
/// dump's first few, or none. The two constants have the same description.
double distanceBetween(DataRef left, DataRef right, double factor);

/// The compiler multiplies a hardware stage's weights and biases by a power of two, and divides its scales by it. The
/// least change of a weight, or another release, can make it choose another. This is what `constant`, an input of
/// `left`, must be multiplied by to get the choice of `right`.
double undoneFactor(StageRef left, StageRef right, DataRef constant);

} // namespace stagescope

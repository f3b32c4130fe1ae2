#pragma once

#include "graph/graph.h"

namespace stagescope {

struct ConstantDistance {
    /// The compiler multiplies a hardware stage's weights and biases by a power of two, and divides its scales by it.
    /// The least change of a weight, or another release, can make it choose another. This turns one choice into the
    /// other.
    double factor = 1;
    /// The relative L2 distance that is left after that.
    double error = 0;
};

/// Between `one`, which `left` reads, and `other`, of the same description, which `right` reads. It goes by as many
/// values as both sources have: all, a dump's first few, or none.
ConstantDistance distanceBetween(StageRef left, DataRef one, StageRef right, DataRef other);

} // namespace stagescope

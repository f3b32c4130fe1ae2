#pragma once

#include "network/math/movement.h"
#include "network/math/resize.h"

namespace stagescope::math {

/// What resize() gives, a few rows along one axis at a time.
struct ResizeInBands {
    /// The rows of the input that those of the result need. There is at least one.
    Range reach(Range rows) const;
    Tensor run(const Tensor& reached, Range rows) const;

    /// Of the whole input and the whole result.
    Shape from, to;
    Resize options;
    std::size_t axis = 0;
};

} // namespace stagescope::math

#pragma once

#include "core/tensor.h"

// Formulas whose results have a size that depends on the values.
namespace stagescope::math {

/// The coordinates of the values that are not zero, a row for each axis.
Tensor nonZero(const Tensor& input);

struct Suppression {
    std::int64_t mostPerClass = 0;
    /// A box goes if its intersection over union with a better one is above this.
    float overlap = 0;
    /// A box takes part if its score is above this.
    float score = 0;
    /// Whether a box is its centre and size, rather than two opposite corners.
    bool centred = false;
};

/// For boxes of items x N x 4 and scores of items x classes x N. Throws if the shapes are not those.
std::int64_t mostSelected(const Shape& boxes, const Shape& scores, std::int64_t mostPerClass);
/// A row of item, class and box for each box that stays: by item, then class, then falling score.
Tensor selectBoxes(const Tensor& boxes, const Tensor& scores, const Suppression& options);

/// The values in the first corner of a tensor of that shape, with `filler` around them. What does not fit is cut off.
Tensor inCorner(const Tensor& values, const Shape& shape, float filler = 0);

} // namespace stagescope::math

#pragma once

#include "core/tensor.h"

namespace stagescope {

/// Something like a photograph, with smooth areas, edges and grain, whose values are 256 steps from `low` to `high`.
/// Noise would not do: a trained network answers it with other magnitudes than any picture. The shape must have a
/// colourAxis().
Tensor madeUpPicture(const Shape& shape, float low, float high, unsigned seed);

} // namespace stagescope

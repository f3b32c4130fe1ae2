#pragma once

#include "core/tensor.h"

#include <random>

namespace stagescope {

/// FP32 values that are spread evenly from `low` up to `high`, and rounded down if they are to be whole.
Tensor randomValues(const Shape& shape, float low, float high, bool areWhole, std::mt19937& random);

/// Something like a photograph, with smooth areas, edges and grain, whose values are 256 steps from `low` to `high`.
/// Noise would not do: a trained network answers it with other magnitudes than any picture. The shape must have a
/// colourAxis().
Tensor madeUpPicture(const Shape& shape, float low, float high, unsigned seed);
/// Takes such a picture from 0..255 to another range.
Tensor pixelsInRange(const Tensor& pixels, float low, float high);

} // namespace stagescope

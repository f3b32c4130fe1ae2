#pragma once

#include "core/tensor.h"

namespace stagescope::test {

/// Seeded FP32 values that FP16 holds exactly.
Tensor randomTensor(const Shape& shape, unsigned seed, float low = -1, float high = 1);
/// |actual - expected| / |expected|; infinite if the sizes differ.
double relativeError(const Tensor& actual, const Tensor& expected);

} // namespace stagescope::test

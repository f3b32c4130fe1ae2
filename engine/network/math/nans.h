#pragma once

#include "core/tensor.h"

namespace stagescope::math {

bool hasNan(const Tensor& tensor);

} // namespace stagescope::math

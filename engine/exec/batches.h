#pragma once

#include "core/tensor.h"

namespace stagescope {

/// One of `count` equal parts of the values, as a flat tensor that shares them.
Tensor itemOf(const Tensor& batch, int item, int count);

/// Tensors of one shape and precision, joined along their first axis.
Tensor stacked(const std::vector<Tensor>& items);

} // namespace stagescope

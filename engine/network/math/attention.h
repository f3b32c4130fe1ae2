#pragma once

#include "core/tensor.h"

namespace stagescope::math {

/// True where a query may see a key: on and below the diagonal.
Tensor causalMask(std::int64_t queries, std::int64_t keys);

/// softmax(scale * query * keyᵀ + mask) * value, over the last two axes. A mask of truth values hides the keys where
/// it is false. It may be empty.
Tensor attention(const Tensor& query, const Tensor& key, const Tensor& value, const Tensor& mask, float scale);

} // namespace stagescope::math

#pragma once

#include "core/tensor.h"

#include <optional>

// Compressed weights of 4 bits, which are read as bytes.
namespace stagescope::ir {

/// I8 for "i4" and U8 for "u4", in any case.
std::optional<Precision> widenedNibble(std::string_view type);

/// Each byte holds two values, the first in its low half.
Tensor unpackNibbles(const Tensor& bytes, Precision precision, const Shape& shape);

} // namespace stagescope::ir

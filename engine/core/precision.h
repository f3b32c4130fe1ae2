#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace stagescope {

/// Q78 is 16-bit fixed point with 8 fractional bits. Bool takes a byte.
enum class Precision { Unspecified, FP64, FP32, FP16, BF16, Q78, I8, I16, I32, I64, U8, U16, U32, U64, Bool };

/// Bytes for an element; 0 if unspecified.
std::size_t sizeOf(Precision precision);
bool isFloating(Precision precision);
std::string_view toString(Precision precision);
/// Takes both spellings of the IR ("FP16" and "f16"), in any case.
std::optional<Precision> parsePrecision(std::string_view text);

} // namespace stagescope

#pragma once

#include "core/tensor.h"

#include <string_view>

// The bytes of one NumPy array, as a file or as a member of an archive. Malformed ones throw InputError.
namespace stagescope::npy {

/// The magic string, the version and the header's length.
constexpr std::size_t kPreambleBytes = 12;
constexpr std::size_t kMaxHeaderBytes = 65'535;

inline std::string_view textOf(const Tensor& bytes) {
    return {reinterpret_cast<const char*>(bytes.bytes()), bytes.byteSize()};
}

Tensor decode(std::string_view file);
std::string encode(const Tensor& tensor);
/// The array that the header in `start` announces, without values; nothing for a pickle. Throws unless it makes a file
/// of this size.
std::optional<Tensor> announced(std::string_view start, std::size_t size);

} // namespace stagescope::npy

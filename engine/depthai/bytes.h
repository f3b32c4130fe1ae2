#pragma once

#include "core/tensor.h"

#include <algorithm>

namespace stagescope::depthai {

using Bytes = std::vector<std::byte>;
using ByteView = std::span<const std::byte>;

inline ByteView bytesOf(std::string_view text) {
    return std::as_bytes(std::span(text));
}

inline ByteView bytesOf(const Tensor& file) {
    return {file.bytes(), file.byteSize()};
}

inline std::string_view textOf(ByteView bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

/// As readFile() would give them.
inline Tensor fileOf(ByteView bytes) {
    Tensor file = Tensor::uninitialized(Precision::U8, {std::ssize(bytes)});
    std::copy_n(bytes.data(), bytes.size(), file.bytes());
    return file;
}

/// The same without a copy.
inline Tensor fileOf(const std::shared_ptr<Bytes>& bytes) {
    return {Precision::U8, {std::ssize(*bytes)}, {bytes, bytes->data()}};
}

inline void append(Bytes& bytes, ByteView more) {
    bytes.insert(bytes.end(), more.begin(), more.end());
}

/// The most that a packed file may give: twice a camera's memory.
constexpr std::int64_t kMostUnpackedBytes = std::int64_t{1} << 30;

} // namespace stagescope::depthai

#pragma once

#include "core/error.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <span>

namespace stagescope::usb {

using Bytes = std::vector<std::byte>;
using ByteSpan = std::span<const std::byte>;

static_assert(std::endian::native == std::endian::little,
              "the wire is little-endian, and words are copied as they are");

constexpr std::size_t kWordBytes = 4;
constexpr std::size_t kNameBytes = 64;

/// Throws DeviceError if the packet is too short.
inline ByteSpan fieldAt(ByteSpan bytes, std::size_t offset, std::size_t size) {
    require<DeviceError>(offset + size <= bytes.size(), "A packet of {0} bytes is too short.", bytes.size());
    return bytes.subspan(offset, size);
}

template <typename Word = std::uint32_t>
Word wordAt(ByteSpan bytes, std::size_t offset) {
    Word word{};
    std::memcpy(&word, fieldAt(bytes, offset, sizeof word).data(), sizeof word);
    return word;
}

/// A stream's name, which need not end in a NUL.
inline std::string nameAt(ByteSpan bytes, std::size_t offset) {
    const auto* first = reinterpret_cast<const char*>(fieldAt(bytes, offset, kNameBytes).data());
    return {first, std::find(first, first + kNameBytes, '\0')};
}

/// Lays out a packet field by field.
class Packer {
public:
    template <typename... Words>
    Packer& words(Words... values) {
        static_assert(((sizeof(Words) == kWordBytes) && ...));
        (bytes(std::as_bytes(std::span(&values, 1))), ...);
        return *this;
    }
    Packer& name(std::string text) {
        text.resize(kNameBytes);
        return bytes(std::as_bytes(std::span(text)));
    }
    Packer& bytes(ByteSpan more) {
        packet_.insert(packet_.end(), more.begin(), more.end());
        return *this;
    }
    Bytes done() { return std::move(packet_); }

private:
    Bytes packet_;
};

template <typename... Words>
Bytes packWords(Words... values) {
    return Packer().words(values...).done();
}

} // namespace stagescope::usb

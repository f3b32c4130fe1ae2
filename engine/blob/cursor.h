#pragma once

#include "core/error.h"

#include <cstring>
#include <limits>
#include <span>

namespace stagescope::blob {

/// Reads through a part of a blob. Throws InputError rather than go past its end.
class Cursor {
public:
    explicit Cursor(std::span<const std::byte> bytes) : rest_(bytes) {}

    std::span<const std::byte> rest() const { return rest_; }
    bool atEnd() const { return rest_.empty(); }

    std::span<const std::byte> take(std::size_t size) {
        require<InputError>(size <= rest_.size(), "{0} bytes are due where only {1} are left", size, rest_.size());
        const auto taken = rest_.first(size);
        rest_ = rest_.subspan(size);
        return taken;
    }

    template <typename Value = std::uint32_t>
    Value read() {
        Value value;
        std::memcpy(&value, take(sizeof value).data(), sizeof value);
        return value;
    }

    /// A word that is a size, an offset or a count.
    int size() {
        const std::uint32_t value = read();
        require<InputError>(value <= std::numeric_limits<int>::max(), "the size or offset {0} is too large", value);
        return static_cast<int>(value);
    }

    /// What follows a word that gives the length of both.
    Cursor takeWithLength() {
        const std::uint32_t length = read();
        require<InputError>(length >= sizeof length, "a length of {0} is impossible", length);
        return Cursor(take(length - sizeof length));
    }

private:
    std::span<const std::byte> rest_;
};

} // namespace stagescope::blob

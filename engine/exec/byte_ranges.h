#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <vector>

namespace stagescope {

/// A set of addresses.
class ByteRanges {
public:
    using Range = std::span<std::byte>;

    /// Returns the parts that were not in the set before.
    std::vector<Range> add(Range range);
    void remove(Range range);
    /// Removes the highest range, or its last `most` bytes. The set must not be empty.
    Range takeLast(std::size_t most);
    std::size_t size() const { return size_; }

private:
    /// Ranges neither overlap nor touch.
    std::map<std::byte*, std::byte*> endByStart_;
    std::size_t size_ = 0;
};

} // namespace stagescope

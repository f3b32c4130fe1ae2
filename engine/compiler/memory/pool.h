#pragma once

#include <optional>
#include <vector>

namespace stagescope {

/// Hands out ranges of a memory that is used from offset 0 upwards.
class Pool {
public:
    /// Takes the upper end of the smallest hole that fits, or else raises the top, but not past `limit`.
    std::optional<int> take(int size, int limit);
    void give(int offset, int size);

    /// The end of the highest range in use.
    int top() const { return top_; }
    int peak() const { return peak_; }

    /// Whether both will answer alike from now on.
    bool operator==(const Pool& other) const { return top_ == other.top_ && holes_ == other.holes_; }

private:
    struct Hole {
        int offset;
        int size;
        bool operator==(const Hole&) const = default;
    };

    /// Oldest first, which settles ties.
    std::vector<Hole> holes_;
    int top_ = 0;
    int peak_ = 0;
};

} // namespace stagescope

#pragma once

#include <vector>

// Places for buffers whose lifetimes are all known.
namespace stagescope::scheduling {

struct Stay {
    /// The first and the last step in which it is used.
    int first = 0, last = 0;
    int size = 0;
    /// It must end at or below this.
    int ceiling = 0;
    /// Some stage in its time is faster the more room is free at the top.
    bool keepsLow = false;
};

/// The offset of each stay, or -1 for one that found no room. No two that share a step share a byte.
std::vector<int> pack(const std::vector<Stay>& stays);

} // namespace stagescope::scheduling

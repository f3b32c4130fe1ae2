#pragma once

#include <algorithm>
#include <unordered_set>
#include <vector>

namespace stagescope {

/// Keeps the first of equal items, in their order.
template <typename T>
void dropRepeats(std::vector<T>& items) {
    // Nearly all lists are so short that searching them is quicker than hashing.
    constexpr std::size_t kShort = 16;
    const bool isShort = items.size() <= kShort;
    std::unordered_set<T> seen;
    auto kept = items.begin();
    for (T& item : items)
        if (isShort ? std::find(items.begin(), kept, item) == kept : seen.insert(item).second) {
            if (&*kept != &item)
                *kept = std::move(item);
            ++kept;
        }
    items.erase(kept, items.end());
}

} // namespace stagescope

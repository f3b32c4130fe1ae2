#include "exec/byte_ranges.h"

#include <algorithm>

namespace stagescope {

std::vector<ByteRanges::Range> ByteRanges::add(Range range) {
    if (range.empty())
        return {};
    std::byte *start = range.data(), *end = start + range.size(), *reached = start;
    auto other = endByStart_.upper_bound(start);
    if (other != endByStart_.begin() && std::prev(other)->second >= start)
        --other;
    std::vector<Range> added;
    for (; other != endByStart_.end() && other->first <= end; other = endByStart_.erase(other)) {
        if (other->first > reached)
            added.emplace_back(reached, other->first);
        start = std::min(start, other->first);
        reached = other->second;
    }
    if (reached < end)
        added.emplace_back(reached, end);
    endByStart_.emplace_hint(other, start, std::max(end, reached));
    for (const Range part : added)
        size_ += part.size();
    return added;
}

void ByteRanges::remove(Range range) {
    if (range.empty())
        return;
    std::byte *start = range.data(), *end = start + range.size();
    auto other = endByStart_.upper_bound(start);
    if (other != endByStart_.begin() && std::prev(other)->second > start)
        --other;
    while (other != endByStart_.end() && other->first < end) {
        const auto [first, last] = *other;
        other = endByStart_.erase(other);
        size_ -= std::min(last, end) - std::max(first, start);
        if (first < start)
            endByStart_.emplace_hint(other, first, start);
        if (last > end)
            endByStart_.emplace_hint(other, end, last);
    }
}

ByteRanges::Range ByteRanges::takeLast(std::size_t most) {
    const Range highest(endByStart_.rbegin()->first, endByStart_.rbegin()->second);
    const Range taken = highest.last(std::min(most, highest.size()));
    remove(taken);
    return taken;
}

} // namespace stagescope

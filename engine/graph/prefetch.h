#pragma once

#include <cstddef>

// The records of a large graph lie scattered beyond the cache, so a walk over all of them would mostly wait.
namespace stagescope {

/// How many records a walk asks for before it needs them.
constexpr int kAhead = 8;

template <typename Record>
void prefetch(const Record* record) {
    constexpr std::size_t kLine = 64;
    for (std::size_t offset = 0; record != nullptr && offset < sizeof(Record); offset += kLine)
        __builtin_prefetch(reinterpret_cast<const char*>(record) + offset);
}

} // namespace stagescope

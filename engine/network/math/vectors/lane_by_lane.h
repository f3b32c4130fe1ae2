#pragma once

// What instructions without masks do through a copy. The including file defines what row_loops.h needs besides.
namespace stagescope::math {
namespace {

/// In pieces of a fixed size, which need no call. `count` is below kLanes.
template <typename Value>
[[gnu::always_inline]] inline void copyFew(const Value* from, Value* to, int count) {
    static_assert(kLanes <= 8);
    if ((count & 4) != 0 && kLanes > 4)
        __builtin_memcpy(to, from, 4 * sizeof(Value));
    if ((count & 2) != 0)
        __builtin_memcpy(to + (count & 4), from + (count & 4), 2 * sizeof(Value));
    if ((count & 1) != 0)
        to[count - 1] = from[count - 1];
}

template <typename Value>
Floats loadFirst(const Value* from, int count) {
    Value values[kLanes] = {};
    copyFew(from, values, count);
    return load(values);
}

template <typename Value>
void storeFirst(Value* to, Floats vector, int count) {
    Value values[kLanes];
    store(values, vector);
    copyFew(values, to, count);
}

inline std::int32_t largest(Words values) {
    std::int32_t found = values[0];
    for (int lane = 1; lane < kLanes; ++lane)
        found = values[lane] > found ? values[lane] : found;
    return found;
}

} // namespace
} // namespace stagescope::math

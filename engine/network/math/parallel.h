#pragma once

#include <cstdint>
#include <functional>

namespace stagescope::math {

int threadCount();

/// Calls `work(begin, end)` on parts of 0..count, on all cores if that is worth waking them.
/// `itemCost` is about how many values one item reads. Idle threads sleep, so a busy machine loses nothing.
void parallelFor(std::int64_t count, std::int64_t itemCost,
                 const std::function<void(std::int64_t, std::int64_t)>& work);

} // namespace stagescope::math

#pragma once

#include <cstdint>
#include <functional>

namespace stagescope::math {

int threadCount();
/// Whether work that reads about so many values is worth waking other cores.
bool isWorthSharing(double cost);

/// Calls `work(begin, end)` on parts of 0..count, on all cores if that is worth waking them.
/// `itemCost` is about how many values one item reads. Every part runs under the caller's rounding mode.
void parallelFor(std::int64_t count, std::int64_t itemCost,
                 const std::function<void(std::int64_t, std::int64_t)>& work);

} // namespace stagescope::math

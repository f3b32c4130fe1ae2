#include "network/math/parallel.h"

#include "core/arithmetic.h"

#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

namespace stagescope::math {
namespace {

/// Below this cost, waking a thread takes longer than it saves.
constexpr double kWorthSharing = 1 << 16;
constexpr int kPartsPerThread = 8;

} // namespace

int threadCount() {
    return tbb::this_task_arena::max_concurrency();
}

bool isWorthSharing(double cost) {
    return cost >= kWorthSharing && threadCount() > 1;
}

void parallelFor(std::int64_t count, std::int64_t itemCost,
                 const std::function<void(std::int64_t, std::int64_t)>& work) {
    if (count <= 0)
        return;
    if (count == 1 || !isWorthSharing(static_cast<double>(count) * static_cast<double>(itemCost)))
        return work(0, count);
    using Range = tbb::blocked_range<std::int64_t>;
    using Context = tbb::task_group_context;
    // Otherwise every thread would round as the caller did when it first used oneTBB.
    Context context(Context::isolated, Context::default_traits | Context::fp_settings);
    // A caller that holds a lock must not pick up its host's other tasks while it waits.
    tbb::this_task_arena::isolate([&] {
        tbb::parallel_for(
            Range(0, count, divideUp(count, threadCount() * kPartsPerThread)),
            [&](const Range& part) { work(part.begin(), part.end()); }, tbb::simple_partitioner(), context);
    });
}

} // namespace stagescope::math

#include "exec/side_by_side.h"

#include "network/math/parallel.h"
#include "network/network.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>

namespace stagescope {

int lanesFor(const Program& program) {
    constexpr std::int64_t kSmallBytes = 32 << 20;
    constexpr int kMostLanes = 4;
    const MemoryUse use = program.graph.info().memory.value_or(MemoryUse());
    std::int64_t weights = 0, largest = 0;
    for (const LayerId id : program.network ? program.network->layers() : std::vector<LayerId>()) {
        const Layer& layer = program.network->layer(id);
        for (const auto& [name, blob] : layer.blobs)
            weights += std::ssize(blob);
        for (const Port& port : layer.outputs) {
            weights += std::ssize(port.data());
            largest = std::max(largest, elementCount(port.shape()));
        }
    }
    const std::int64_t bytes =
        std::max(std::int64_t{use.blob} + use.bss + use.input + use.output, 2 * (weights + 2 * largest));
    return bytes > kSmallBytes ? 1 : std::min(math::threadCount(), kMostLanes);
}

void forEachOnLanes(int count, int lanes, const Progress& progress,
                    const std::function<void(int index, int lane, const Progress& progress)>& work) {
    std::atomic<int> next = 0;
    std::atomic<bool> hasFailed = false, isCancelled = false;
    std::vector<std::exception_ptr> failures(count);
    const auto runLane = [&](int lane) {
        for (int index = 0; !hasFailed && !isCancelled && (index = next++) < count;)
            try {
                Progress own{[&] { return isCancelled.load(); }};
                if (lane == 0)
                    own.cancelled = progress.cancelled;
                if (lane == 0 && progress.changed)
                    own.changed = [&](double fraction, const Message& activity) {
                        progress.changed((index + fraction) / count, activity);
                    };
                work(index, lane, own);
            } catch (const Cancelled&) {
                isCancelled = true;
            } catch (...) {
                failures[index] = std::current_exception();
                hasFailed = true;
            }
    };
    std::vector<std::future<void>> others;
    for (int lane = 1; lane < std::min(lanes, count); ++lane)
        others.push_back(std::async(std::launch::async, runLane, lane));
    runLane(0);
    for (const std::future<void>& other : others)
        while (other.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready)
            if (progress.cancelled && progress.cancelled())
                isCancelled = true;
    if (isCancelled)
        throw Cancelled();
    for (const std::exception_ptr& failure : failures)
        if (failure)
            std::rethrow_exception(failure);
}

} // namespace stagescope

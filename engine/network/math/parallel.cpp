#include "network/math/parallel.h"

#include "core/arithmetic.h"

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <sched.h>
#include <thread>

namespace stagescope::math {
namespace {

/// Below this cost, waking a thread takes longer than it saves.
constexpr double kWorthSharing = 1 << 16;
constexpr int kPartsPerThread = 8;
constexpr int kMaxThreads = 16;

struct Job {
    const std::function<void(std::int64_t, std::int64_t)>& work;
    std::int64_t count;
    std::int64_t partSize;
    std::atomic<std::int64_t> next = 0;
    std::once_flag failed;
    std::exception_ptr failure;

    void takeParts() {
        try {
            for (std::int64_t begin = 0; (begin = next.fetch_add(partSize)) < count;)
                work(begin, std::min(begin + partSize, count));
        } catch (...) {
            std::call_once(failed, [&] { failure = std::current_exception(); });
        }
    }
};

class Pool {
public:
    Pool() {
        for (int index = 1; index < threadCount(); ++index)
            workers_.emplace_back([this](const std::stop_token& stop) { serve(stop); });
    }

    /// The caller works too, and works alone if the pool has another job.
    void run(Job& job) {
        std::unique_lock lock(mutex_);
        const bool shared = job_ == nullptr && helping_ == 0;
        if (shared) {
            job_ = &job;
            ++jobNumber_;
        }
        lock.unlock();
        if (shared)
            offered_.notify_all();
        job.takeParts();
        if (shared) {
            lock.lock();
            finished_.wait(lock, [&] { return helping_ == 0; });
            job_ = nullptr;
        }
    }

private:
    void serve(const std::stop_token& stop) {
        std::unique_lock lock(mutex_);
        for (std::uint64_t seen = 0;
             offered_.wait(lock, stop, [&] { return job_ != nullptr && jobNumber_ != seen; });) {
            seen = jobNumber_;
            Job& job = *job_;
            ++helping_;
            lock.unlock();
            job.takeParts();
            lock.lock();
            if (--helping_ == 0)
                finished_.notify_one();
        }
    }

    std::mutex mutex_;
    std::condition_variable_any offered_;
    std::condition_variable finished_;
    Job* job_ = nullptr;
    std::uint64_t jobNumber_ = 0;
    int helping_ = 0;
    std::vector<std::jthread> workers_;
};

} // namespace

int threadCount() {
    static const int count = [] {
        cpu_set_t allowed;
        return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? std::min(CPU_COUNT(&allowed), kMaxThreads) : 1;
    }();
    return count;
}

void parallelFor(std::int64_t count, std::int64_t itemCost,
                 const std::function<void(std::int64_t, std::int64_t)>& work) {
    if (count <= 0)
        return;
    if (count == 1 || static_cast<double>(count) * static_cast<double>(itemCost) < kWorthSharing)
        return work(0, count);
    static Pool pool;
    Job job{work, count, divideUp(count, threadCount() * kPartsPerThread)};
    pool.run(job);
    if (job.failure)
        std::rethrow_exception(job.failure);
}

} // namespace stagescope::math

#include "compiler/hw/limits.h"

#include "core/arithmetic.h"
#include "stages/hardware.h"

#include <algorithm>

namespace stagescope::hw {
namespace {

using Limit = Breach::Limit;

constexpr int kInputMemoryBytes = 128 * 1024;
constexpr std::array<int, stages::kHwModeCount> kModeOverhead{0, 5, 11, 19, 31};

std::optional<Breach> above(Limit limit, std::int64_t needed, std::int64_t allowed) {
    return needed > allowed ? std::optional(Breach{limit, needed, allowed}) : std::nullopt;
}

std::int64_t rowBytes(int width) {
    return alignUp<std::int64_t>(width, kRowAlignment) * 2;
}

std::optional<Breach> sizeBreach(const Job& job) {
    if (const auto breach = above(Limit::Side, std::max(job.width, job.height), kMaxPlaneSide))
        return breach;
    return above(Limit::Channels, job.channels, kMaxChannels);
}

/// The engine holds, for every channel that it is working on, the rows under the kernel and a few that it reads ahead.
std::optional<Breach> rowBreach(const Job& job, int channels) {
    const int rows = std::min(job.height, job.kernelY + job.stride + (job.width <= kRowAlignment ? 3 : 2));
    return above(Limit::Rows, rowBytes(job.width) * rows * channels, kInputMemoryBytes);
}

std::int64_t kib(std::int64_t bytes) {
    return divideUp(bytes, 1024);
}

} // namespace

Message explain(const Breach& breach) {
    const auto [limit, needed, allowed] = breach;
    switch (limit) {
    case Limit::OutputBytes:
        return msg("output {0} KiB exceeds the CMX limit of {1} KiB", kib(needed), allowed / 1024);
    case Limit::Side:
        return msg("a side of {0} pixels exceeds the limit of {1}", needed, allowed);
    case Limit::Channels:
        return msg("{0} input channels exceed the limit of {1}", needed, allowed);
    case Limit::Weights:
        return msg("{0} weights for each multiplier exceed the limit of {1}", needed, allowed);
    case Limit::Rows:
        return msg("the input rows in use take {0} KiB, and the engine holds {1} KiB", kib(needed), kib(allowed));
    case Limit::WideAndLow:
        return msg("a plane under 64 rows high is {0} pixels wide, and the engine fails above {1}", needed, allowed);
    case Limit::PaddedPlane:
        return msg("a padded plane of {0} bytes exceeds the limit of {1} for pooling", needed, allowed);
    case Limit::PooledWidth:
        return msg("a width of {0} exceeds the limit of {1} for a convolution that also pools", needed, allowed);
    case Limit::NoCut:
        break;
    }
    return msg("the plane cannot be cut into tiles of a shape that the engine takes");
}

std::optional<Breach> convolutionBreach(const Job& job, int mode) {
    constexpr int kWidestLowPlane = 507;
    if (job.width > kWidestLowPlane && job.height > 1 && job.height < 64 && job.channels != 3)
        return Breach{Limit::WideAndLow, job.width, kWidestLowPlane};
    if (const auto breach = sizeBreach(job))
        return breach;
    const std::int64_t blocks = divideUp(job.channels, 1 << mode);
    if (const auto breach = above(Limit::Weights, blocks * job.kernelX * job.kernelY, kWeightsPerBlock))
        return breach;
    return rowBreach(job, alignUp(job.channels, 1 << mode));
}

std::optional<Breach> poolBreach(const Job& job) {
    if (job.height < job.kernelY)
        return Breach{};
    if (const auto breach = sizeBreach(job))
        return breach;
    return rowBreach(job, kPoolChannels);
}

std::optional<Breach> outputBreach(int width, int height, int planes, int cmxLimit) {
    return above(Limit::OutputBytes, rowBytes(width) * height * planes, cmxLimit);
}

int descriptorCost(const Job& job, int mode) {
    return divideUp(job.channels, 1 << mode) * job.kernelX * job.kernelY + kModeOverhead.at(mode);
}

float truncationLoss(int mode, bool withBias) {
    // One truncation takes 1 / (2 ln 2) of a number whose logarithm is uniform; the figures for more blocks come from
    // summing normally distributed ones by the rule.
    constexpr std::array<float, stages::kHwModeCount> kLostInMode{0.72F, 1.22F, 1.86F, 3.08F, 5.62F};
    constexpr float kLostWithBias = 0.72F;
    return kLostInMode.at(mode) + (withBias ? kLostWithBias : 0);
}

std::optional<ChannelPlan> planInMode(const Job& job, int outputs, int mode) {
    if (convolutionBreach(job, mode))
        return std::nullopt;
    const int rangeSize = std::min(stages::kHwMultipliers >> mode, alignUp(outputs, stages::kHwWeightLanes));
    const int ranges = divideUp(outputs, rangeSize);
    return ChannelPlan{mode, ranges, rangeSize, alignUp(job.channels, 1 << mode), ranges * descriptorCost(job, mode)};
}

std::optional<ChannelPlan> planChannels(const Job& job, int outputs) {
    std::optional<ChannelPlan> best;
    for (int mode = 0; mode < stages::kHwModeCount; ++mode)
        if (const auto plan = planInMode(job, outputs, mode);
            plan && (!best || std::pair(plan->cost, plan->ranges) < std::pair(best->cost, best->ranges)))
            best = plan;
    return best;
}

} // namespace stagescope::hw

#include "compiler/hw/depthwise.h"

#include "compiler/hw/limits.h"
#include "core/arithmetic.h"

#include <algorithm>
#include <limits>

namespace stagescope::hw {

int usualGroupSize(DataRef input, const stages::Window& window) {
    const int channels = input.dim(Dim::C);
    int best = channels;
    std::int64_t bestCost = std::numeric_limits<std::int64_t>::max();
    for (int size = 1; size < channels && size <= kMaxChannels; ++size) {
        const auto plan = planChannels(
            {input.dim(Dim::W), input.dim(Dim::H), size, window.kernelX, window.kernelY, window.strideX}, size);
        if (!plan)
            continue;
        if (const std::int64_t cost = std::int64_t{plan->cost} * divideUp(channels, size); cost < bestCost) {
            best = size;
            bestCost = cost;
        }
    }
    return best;
}

std::vector<ChannelGroup> channelGroups(int channels, int size, bool wholeBlocks) {
    constexpr int kBlocksOfUsualMode = 8;
    std::vector<ChannelGroup> groups;
    for (int first = 0; first < channels; first += size) {
        const int outputs = std::min(size, channels - first);
        const int inputs = wholeBlocks ? std::min(alignUp(outputs, kBlocksOfUsualMode), channels) : outputs;
        groups.push_back({first, outputs, std::min(first, channels - inputs), inputs});
    }
    return groups;
}

} // namespace stagescope::hw

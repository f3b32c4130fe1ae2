#pragma once

#include "stages/stubs.h"

// The engine runs a depthwise convolution as full ones over groups of channels.
namespace stagescope::hw {

/// The mark on the weights of a full convolution that stands for a depthwise one.
constexpr std::string_view kDepthwiseWeights = "depthwise";
/// The mark on a stub that tells splitHwDepthConv how many channels a group has.
constexpr std::string_view kGroupSize = "group-size";

struct ChannelGroup {
    int firstOutput = 0, outputs = 0;
    /// These include the group's own channels.
    int firstInput = 0, inputs = 0;
};

/// The size that makes the groups cheapest by Intel's cost. All channels, if no smaller number fits the engine.
int usualGroupSize(DataRef input, const stages::Window& window);
/// With `wholeBlocks` a group also reads some of its neighbour's channels, so that it needs no copy to widen it.
std::vector<ChannelGroup> channelGroups(int channels, int size, bool wholeBlocks);

} // namespace stagescope::hw

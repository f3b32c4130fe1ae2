#pragma once

#include <string_view>

namespace stagescope::hw {

/// The mark on the weights of a full convolution that stands for a depthwise one.
constexpr std::string_view kDepthwiseWeights = "depthwise";

} // namespace stagescope::hw

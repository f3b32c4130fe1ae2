#pragma once

#include <cstddef>
#include <vector>

namespace stagescope {

/// The blob as Luxonis ships it for DepthAI: with the release, 2021.4, in place of the format's version. Throws
/// InputError unless it is of format 6.0 or has that stamp already.
std::vector<std::byte> stampedForDepthAi(std::vector<std::byte> blob);
/// With the format's own version in place of any release's, which is all that Intel's firmware is ever sent.
std::vector<std::byte> unstamped(std::vector<std::byte> blob);

} // namespace stagescope

#pragma once

#include <cstdint>

namespace stagescope {

/// No blob may hold more. A pass that multiplies stages stays below it, as a short file could ask for billions.
constexpr std::int64_t kMostStagesToMake = 200'000;

} // namespace stagescope

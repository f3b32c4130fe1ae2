#pragma once

#include <cstddef>

// What a network may not exceed; docs/reference/files.md states the same.
namespace stagescope {

constexpr std::size_t kMaxLayers = 250'000;
/// On each side of one layer.
constexpr std::size_t kMaxPorts = 16'384;
constexpr std::size_t kMaxRank = 15;
/// Loops within loops.
constexpr int kMaxNesting = 8;

} // namespace stagescope

#pragma once

#include "analysis/findings.h"

namespace stagescope {

/// Warnings of kind hangs-device, for the stages of an allocated graph that Intel's sources say hang the device or do
/// not work on it. Our compiler makes none of them, but a blob may come from anywhere.
std::vector<Finding> hangsOf(const Snapshot& snapshot);

} // namespace stagescope

#pragma once

#include "compiler/frontend/rewrites/editor.h"

namespace stagescope::rewrites {

/// The name of the step, whose network is the reference for what follows.
constexpr std::string_view kDropQuantizationPass = "dropQuantization";

/// Leaves out the rounding of activations to 8 bits or more, and keeps their limits.
void dropQuantization(Editor& edit);

/// The layers of the file that dropQuantization() would rewrite.
std::set<std::string> quantizingLayers(const Network& network);

} // namespace stagescope::rewrites

#pragma once

#include "network/network.h"

// A port with open axes has their upper bounds as its shape. Shape inference leaves these marks on it.
namespace stagescope::open {

/// Lists the open axes. It is there but empty for a tensor of fixed shape that holds sizes of one with open axes.
constexpr const char* kOpenAxes = "open_axes";
/// The port belongs to a layer that was refused for its open sizes, or lies behind one, so its shape is a guess.
constexpr const char* kUnbounded = "unbounded";

/// Ends the name of the output that holds the true shape of another, as Intel's host code expects.
constexpr const char* kShapeSuffix = "@shape";

inline bool isOpen(const Port& port) {
    return !port.parameters.integers(kOpenAxes).empty();
}

inline bool followsOpenSizes(const Port& port) {
    return port.parameters.has(kOpenAxes);
}

} // namespace stagescope::open

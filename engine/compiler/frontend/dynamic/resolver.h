#pragma once

#include "compiler/frontend/rewrites/value.h"

namespace stagescope::dynamic {

/// The legacy layer that joins a tensor of the largest size, input 0, with its true shape, input 1. It is lowered to a
/// shape edge.
constexpr std::string_view kResolver = "DynamicShapeResolver";

/// Marks a loop that takes one turn for each item of its first sliced input, however many that has at run time.
constexpr const char* kCountsTurns = "counts turns";

inline bool isResolved(rewrites::Value value) {
    return value.isLegacy(kResolver);
}

} // namespace stagescope::dynamic

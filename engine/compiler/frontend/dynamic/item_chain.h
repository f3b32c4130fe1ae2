#pragma once

#include "compiler/frontend/rewrites/value.h"

namespace stagescope::dynamic {

/// Whether the layer has weights and an open batch, which Intel's compiler can only loop over.
bool needsLoop(rewrites::Value value);

/// The layers that go into that loop, from first to last. Empty if they branch or join.
std::vector<rewrites::Value> itemChainAround(rewrites::Value value);

/// The only input of a layer that is no constant, or null.
rewrites::Value computedInputOf(rewrites::Value value);

} // namespace stagescope::dynamic

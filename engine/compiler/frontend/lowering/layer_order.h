#pragma once

#include "network/network.h"

namespace stagescope::lowering {

enum class Scope { Network, LoopBody };

/// The layers that some Result depends on, each after those that it reads, and without the Results.
/// It is the order of Intel's legacy networks, which decides the order of stages and constants in the blob: the reverse
/// of the order in which a depth-first walk finishes them, when it takes starting points and readers by name.
/// In a loop's body the walk starts from the Parameters, in their own order.
std::vector<LayerId> legacyOrder(const Network& network, Scope scope);

} // namespace stagescope::lowering

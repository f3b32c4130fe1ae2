#pragma once

#include "network/network.h"

namespace stagescope {

/// Whether every tensor has the batch of the inputs on its first axis, and no layer mixes the items. If so, running the
/// network on one item at a time gives the same results. Shapes that rest on a constant batch make it false.
bool worksItemByItem(const Network& network);

} // namespace stagescope

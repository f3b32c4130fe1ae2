#pragma once

#include "graph/graph.h"

namespace stagescope {

/// The cause of every failure in which something passes the 2 GiB that a blob can address.
Message tooLargeForDevice(const Message& what);
bool saysTooLarge(const Message& message);

/// The few largest, with their sizes: "a (200 MiB), b (16 KiB)".
std::string largestOf(std::vector<DataRef> tensors);

} // namespace stagescope

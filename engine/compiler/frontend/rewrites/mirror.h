#pragma once

#include "compiler/frontend/rewrites/history.h"
#include "graph/rewriter.h"

namespace stagescope::rewrites {

/// Brings a graph of SourceLayer stages up to date with `network`, touching only what differs. Each Result must have
/// its `name`. Changes that the history does not explain get `fallback` as their reason.
void mirror(Rewriter& edit, const Network& network, const History& history, const Message& fallback);

} // namespace stagescope::rewrites

#pragma once

#include "blob/records.h"
#include "graph/rewriter.h"

// A blob says only where in memory the dims of a tensor will lie. These work out who writes them, and how large they
// can be.
namespace stagescope::blob {

/// Gives each of that data an edge to what was last written where its dims lie. Throws InputError if nothing was.
void connectShapes(Rewriter& edit, const std::map<DataId, DimsPlace>& places);

/// Gives data with a shape edge its largest sizes: what the blob's own stages compute for it from the most and the
/// least that can be counted. Where that is not known, it is all that the memory has room for.
void findLargestSizes(Rewriter& edit);

} // namespace stagescope::blob

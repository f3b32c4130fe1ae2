#pragma once

#include "analysis/findings.h"

namespace stagescope {

/// "6.0" or "2021.4" for the graph of a blob that was read; otherwise empty.
std::string blobVersionOf(const Graph& graph);

/// For the snapshot of a blob or a dump: a note on what the file says of itself, and a warning for each thing that we
/// cannot get from it. There are none for a compilation of ours.
std::vector<Finding> sourceFindingsOf(const Snapshot& snapshot);

} // namespace stagescope

#pragma once

#include "analysis/findings.h"

namespace stagescope {

/// A note on the stages that only imitate integers, if there are any. The last snapshot must be allocated.
std::optional<Finding> imitationOf(const std::vector<std::shared_ptr<const Snapshot>>& snapshots);

/// The network that the blob is to compute: `read` itself, unless its quantisation was dropped.
std::shared_ptr<const Network> intendedNetwork(std::shared_ptr<const Network> read,
                                               const std::vector<std::shared_ptr<const Snapshot>>& snapshots);

} // namespace stagescope

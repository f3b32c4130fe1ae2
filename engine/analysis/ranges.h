#pragma once

#include "analysis/comparison.h"
#include "analysis/findings.h"

namespace stagescope {

/// The largest finite magnitude of each of the network's tensors in FP32, over all samples: what --rescale goes by.
TensorRanges measureRanges(const std::shared_ptr<const Network>& network, const std::vector<Sample>& samples,
                           const Progress& progress = {});

/// A warning for each stage that kept the rescale pass from bringing a tensor into FP16's range.
std::vector<Finding> rescalingObstacles(const std::vector<std::shared_ptr<const Snapshot>>& snapshots);

} // namespace stagescope

#pragma once

#include "analysis/comparison.h"
#include "analysis/findings.h"

namespace stagescope {

/// What --rescale goes by: the largest finite magnitude of each tensor over all samples, with the lowered network run
/// in FP32. Unless the samples are random, the sums of the hardware engine are among them.
TensorRanges measureRanges(const std::shared_ptr<const Network>& network, const std::vector<Sample>& samples,
                           const Progress& progress = {}, const CompileOptions& options = {});
/// The same, for the graph that the pass rescale would get.
TensorRanges measureRanges(const Graph& lowered, const std::vector<Sample>& samples, const Progress& progress = {});

/// The pass after which ranges are measured.
constexpr std::string_view kPassBeforeRescaling = "replacePriorBoxWithConst";

/// A warning for each stage that kept the rescale pass from bringing a tensor into FP16's range.
std::vector<Finding> rescalingObstacles(const std::vector<std::shared_ptr<const Snapshot>>& snapshots);

} // namespace stagescope

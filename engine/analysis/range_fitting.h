#pragma once

#include "analysis/ranges.h"

// What compile does about tensors that leave FP16's range, without being asked.
namespace stagescope {

struct RangeFit {
    /// Set if the network has to be rescaled: the value for CompileOptions::rescale, and the passes run with it.
    std::optional<TensorRanges> ranges;
    std::vector<std::shared_ptr<const Snapshot>> snapshots;
    /// A note if it was rescaled. What cannot be cured is an error on the user's samples, and otherwise a warning.
    std::vector<Finding> findings;
};

/// Whether fitRanges() could have anything to do without samples, which is much quicker to find out.
/// `lowered` is the graph after kPassBeforeRescaling.
bool mayLeaveRange(const Graph& lowered, const Progress& progress = {});

/// `compiled` has been through all passes under `options`. Without samples the range is known only if all inputs are
/// U8, and a picture is made up. Under --as-intel or --rescale it only reports.
RangeFit fitRanges(const Subject& compiled, const CompileOptions& options, std::vector<Sample> samples,
                   const Progress& progress = {}, Accumulation accumulation = Accumulation::FP32,
                   Arithmetic arithmetic = Arithmetic::Chip);

} // namespace stagescope

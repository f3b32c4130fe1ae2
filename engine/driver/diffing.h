#pragma once

#include "analysis/divergence.h"
#include "driver/job.h"

#include <nlohmann/json_fwd.hpp>

namespace stagescope {

/// Two files, or one under two sets of options, side by side.
struct JobDifference {
    Job left, right;
    Divergence divergence;

    /// The graph of each side after the pass at which they part. Only if they do.
    const Graph& leftAtParting() const { return left.snapshots[divergence.passes[*divergence.parting].left]->graph; }
    const Graph& rightAtParting() const { return right.snapshots[divergence.passes[*divergence.parting].right]->graph; }
};

/// A side that is compiled already takes no notice of its options. Against a blob, a network's options are searched
/// for, and against dumps --as-intel is tried; the summary then starts with what came of that. Throws InputError.
JobDifference diffFiles(const Options& left, const Options& right, const Progress& progress = {});

nlohmann::ordered_json toJson(const JobDifference& difference);

/// Whether the job's network gives another program under --as-intel. False if it has that option.
bool differsAsIntel(Job job, const Progress& progress = {});

} // namespace stagescope

#pragma once

#include "analysis/comparison.h"
#include "network/bands/banding.h"

namespace stagescope {

/// For a network whose one output is a large picture or map: whether judgeOutputs() would say that it matches, found
/// with the reference's output in bands and never whole. False if it differs, and also where that cannot be told so.
/// The request has one sample, and nothing that stands in for the reference or the simulator.
bool matchesInBands(const Subject& subject, const CompareRequest& request, const Progress& progress,
                    Banding banding = {});

} // namespace stagescope

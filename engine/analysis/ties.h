#pragma once

#include "analysis/trace.h"

// A healthy network may decide a near-tie the other way, after which nothing can be compared. So the simulation that is
// measured takes the trusted decision there, and whatever still differs after it is no matter of ties.
namespace stagescope {

/// Whether a tiny change of an input can change the output by a step: a rank, a threshold, a whole number.
bool makesDecisions(StageRef stage);

/// How many of a stage's differences from the trusted outputs were near-ties.
enum class Ties { None, Some, All };

/// Puts the trusted values in the outputs of a stage that has just run, wherever they differ by a near-tie.
Ties settleTies(const KernelCall& call, const TrustedValues::Step& trusted, const Lineage& lineage,
                const std::map<DataId, Reading>& readings, const Tolerances& tolerances);

} // namespace stagescope

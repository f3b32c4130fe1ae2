#pragma once

#include "analysis/findings.h"
#include "driver/job.h"

// The part of --optimize that looks at the whole network, where each pass sees only its layers.
namespace stagescope {

/// Whether the job's network is compiled with --optimize.
bool isOptimized(const Job& job);
/// The names of the passes that --optimize adds and that can be switched off, in order.
const std::vector<std::string>& optimizationPasses();

/// The same job without --optimize, with its passes still to run.
Job withoutOptimizing(Job job);

/// Runs all passes, and withholds optimisations until the blob compiles, fits, and is no slower than without them.
/// The user's own choices are kept even if they are slower.
void settleOptimizations(Job& job, const Progress& progress = {});

/// The value of every knob that the passes set.
Choices choicesOf(const Snapshots& snapshots);
/// Throws InputError if one of the user's choices is for a layer to which its knob does not apply.
void expectChoicesTaken(const Job& job);
/// Notes on what was gained and what was withheld; none without --optimize.
std::vector<Finding> optimizationNotes(const Job& job);

} // namespace stagescope

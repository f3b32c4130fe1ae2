#pragma once

#include "driver/job.h"

// Remedies are edits of the options. Each is applied, compiled and judged before anyone sees it. Under --as-intel the
// first is to leave that out, and the others come on top of that.
namespace stagescope {

/// Fills in the remedies of findings on a job whose passes have all run. An edit helps
/// - with an error, if the network then compiles and its outputs match the reference's;
/// - with a warning, if that goes, and the outputs match or come at least twice as close;
/// - with a note, if the predicted FPS rises.
/// Findings share their trials, and only a few are made; a finding that got none has `tried` 0.
void tryRemedies(const Job& job, std::vector<Finding>& findings, const Progress& progress = {});

/// The same for the first bad stage of the job's comparison. An edit helps if the verdict becomes Match. Nothing
/// is tried for a fault of the device, which the simulator cannot show to be cured.
void tryRemedies(const Job& job, Comparison& comparison, const Progress& progress = {});

/// What the fix's words make of the options that it was tried on.
Options applied(Options options, const Fix& fix);

} // namespace stagescope

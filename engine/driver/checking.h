#pragma once

#include "driver/job.h"

namespace stagescope {

/// All findings on a job whose passes have run, merged by cause. A comparison of that job, if there is one, adds what
/// only a run shows, and the times that a device measured. driver/remedies.h tries their remedies.
std::vector<Finding> checkJob(const Job& job, const Comparison* comparison = nullptr, const Progress& progress = {});

/// Warnings about the inputs' range, where that is known: from the first sample that the user gave, or because the
/// device takes bytes. Also one about the files of a folder that are skipped.
std::vector<Finding> inputFindings(const Model& model, const InputOptions& options, const Progress& progress = {});

/// An error means that there can be no blob.
bool hasErrors(const std::vector<Finding>& findings);

/// Puts the warnings after the errors, and before all else.
void addWarnings(std::vector<Finding>& findings, const std::vector<Finding>& warnings);

} // namespace stagescope

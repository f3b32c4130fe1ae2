#pragma once

#include "analysis/findings.h"
#include "common/model.h"

namespace stagescope {

/// Warnings about the inputs' range, where that is known: from the first sample that the user gave, or because the
/// device takes bytes.
std::vector<Finding> inputFindings(const Model& model, const InputOptions& options, const Progress& progress = {});

/// Puts the warnings after the errors, and before all else.
void addWarnings(std::vector<Finding>& findings, const std::vector<Finding>& warnings);

} // namespace stagescope

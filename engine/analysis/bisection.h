#pragma once

#include "analysis/blame.h"

namespace stagescope {

/// Bisects the snapshots for the first that has the culprit's fault, which `trace` shows in the last. Null if even the
/// earliest graph has it.
const Snapshot* findFaultyPass(const Culprit& culprit, const Trace& trace, const Subject& subject,
                               const NamedTensors& inputs, const CompareRequest& request, const Progress& progress);

} // namespace stagescope

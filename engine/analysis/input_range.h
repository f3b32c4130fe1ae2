#pragma once

#include "analysis/findings.h"
#include "core/progress.h"

namespace stagescope {

/// A warning for each image input whose values look far too large or too small for the network. It runs only the
/// first layers, in FP32, and finds nothing where they cannot run.
std::vector<Finding> inputRangeFindings(const Network& network, const NamedTensors& inputs,
                                        const Progress& progress = {});

} // namespace stagescope

#pragma once

#include "analysis/comparison.h"

namespace stagescope {

/// The last snapshot's. Throws CompileError if it failed.
const Graph& graphOf(const Subject& subject);
/// An input that the device takes as whole numbers is the same for the reference.
NamedTensors asTheDeviceTakes(NamedTensors inputs, const Graph& graph);

enum class Depth {
    /// Only as much as the verdict and the outputs' figures need. There may be no stages and no first bad one.
    Outputs,
    Stages,
};

/// Compares on exactly the request's samples.
Comparison compareSamples(const Subject& subject, const CompareRequest& request, Depth depth, const Progress& progress);

} // namespace stagescope

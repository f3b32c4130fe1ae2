#pragma once

#include "core/progress.h"
#include "faults.h"
#include "graph/graph.h"
#include "protocol/bytes.h"

namespace stagescope::usb {

/// The graph of a blob that the simulator can run. Throws the cause for any other.
Graph loadRunnable(Bytes blob);

struct Inference {
    Bytes output;
    /// The reply to GET_TIMING: how long the simulator took for each of the blob's stages, for the input, and in all.
    std::vector<float> milliseconds;
};

Inference infer(const Graph& graph, ByteSpan input, const Faults& faults, const Progress& progress);

} // namespace stagescope::usb

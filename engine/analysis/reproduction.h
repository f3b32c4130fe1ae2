#pragma once

#include "analysis/divergence.h"

namespace stagescope {

/// The compilation of a network that comes nearest to a blob.
struct Reproduction {
    CompileOptions options;
    Timeline snapshots;
    /// The blob is on the left, and the last snapshot on the right.
    GraphDifference difference;
};

/// Starts from what `given` sets and what the blob says of its ports and resources, then tries the other options one
/// by one for as long as that brings it nearer. The network must have the blob's shapes already.
Reproduction reproduce(const Graph& blob, const std::shared_ptr<const Network>& network, const CompileOptions& given,
                       const Progress& progress = {});

/// The blob's graph, in which each stage that does the same as one of `compiled` has that one's names and layers.
Graph withNamesOf(const Graph& blob, const Graph& compiled);

} // namespace stagescope

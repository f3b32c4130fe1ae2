#pragma once

#include "analysis/causes.h"

// The hardware engine rounds each product down, so that small values drift down. Every real stick does so.
namespace stagescope {

/// Whether the sample would match if the engine rounded to the nearest. It is simulated again for that.
bool isOnlyTruncated(const Evidence& evidence, const Progress& progress);
/// The same in parts, for many samples. The runners have the request that roundingToNearest() gives, if it gives any.
std::optional<CompareRequest> roundingToNearest(const CompareRequest& request, const Graph& graph);
bool matchesOn(Runners& nearest, const NamedTensors& inputs, const Progress& progress);

/// Of those stages among `list` whose results come out too low, the one that is furthest off by itself, with its loss.
struct Truncation {
    DataRef data;
    double error = 0;
    Message explanation, remedy;
};
std::optional<Truncation> worstTruncation(const std::vector<DataRef>& list, const Evidence& evidence);

} // namespace stagescope

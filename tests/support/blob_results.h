#pragma once

#include "compiler/options.h"
#include "network/network.h"

namespace stagescope::test {

NamedTensors referenceOutputs(const Network& network, const NamedTensors& inputs);
/// Writes the blob, reads it back and simulates it, rounding to nearest. Throws CompileError if there is no blob.
NamedTensors blobOutputs(const Network& network, const NamedTensors& inputs, const CompileOptions& options = {});
/// The outputs whose relative error is above the bound, with their errors; empty if there is none.
std::string outputsOffBy(double bound, const NamedTensors& actual, const NamedTensors& expected);

} // namespace stagescope::test

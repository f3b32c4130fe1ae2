#pragma once

#include "compiler/options.h"
#include "network/network.h"

namespace stagescope::fuzz {

/// A file that describes larger tensors is read, but not run: time and memory in proportion to them are no fault.
constexpr std::int64_t kMostElementsToRun = 1 << 15;

struct Sample {
    Network network;
    CompileOptions options;
};

/// The small networks of the other tests. The fixed ones are cut into one network for each output.
std::vector<Sample> sampleNetworks();

/// Compiles the network and writes its blob, and runs a small one on the reference. Throws as Parser::run does.
void exercise(const Network& network, const CompileOptions& options = {});

/// A blob that we wrote and cannot read is a finding.
void expectReadable(std::vector<std::byte> blob);

/// Values from -2 to 6, so that they serve as indices and corners too, and do not always fit.
Tensor inputValues(const Shape& shape);

} // namespace stagescope::fuzz

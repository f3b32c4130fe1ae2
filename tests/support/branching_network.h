#pragma once

#include "compiler/options.h"
#include "support/ir_builder.h"

namespace stagescope::test {

/// A small compiled network with all that makes a blob hard to read: hardware stages, an injected one, a
/// concatenation, a reshape, an output that is written in parts, and a SoftMax stage called "prob".
struct BranchingNetwork {
    explicit BranchingNetwork(const CompileOptions& options = {}, std::int64_t batch = 1);

    IrBuilder net;
    Graph graph;
    NamedTensors inputs;
};

/// The graph after all passes. Throws the failure of a pass.
Graph finishedGraph(const Network& network, const CompileOptions& options = {});
bool sameBits(const Tensor& left, const Tensor& right);
bool sameBits(const NamedTensors& left, const NamedTensors& right);

} // namespace stagescope::test

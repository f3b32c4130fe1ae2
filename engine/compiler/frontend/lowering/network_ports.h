#pragma once

#include "compiler/faults/log.h"
#include "compiler/frontend/lowering/tensors.h"

namespace stagescope::lowering {

/// The input's own, or bytes for a camera's picture: what it has unless an option names another precision.
Precision usualPrecisionOf(const Port& input, const CompileOptions& options);

/// Throws InputError if an option names a port that the network lacks, or asks of one what it cannot have.
void expectPortOptionsFit(const Network& network, const CompileOptions& options);

/// Adds the network's inputs, outputs and constants as the options want them, and the stages between them and the
/// first and last layers: copies, conversions to and from FP16, and the subtraction of means.
void addNetworkPorts(Rewriter& edit, const CompileOptions& options, FaultLog& faults, Tensors& tensors);

} // namespace stagescope::lowering

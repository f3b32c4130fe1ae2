#pragma once

#include "analysis/comparison.h"

#include <QString>

namespace stagescope::test {

/// The network with all its snapshots.
Subject compiledSubject(const Network& network, const CompileOptions& options = {});
/// A wrong blob: what `faulty` compiles to, held against `right`.
Subject plantedSubject(const Network& right, const Network& faulty);

Comparison comparedOn(const Subject& subject, const NamedTensors& inputs, CompareRequest request = {});

/// "match", or the cause, any finer one, and the layer: "underflow lost-epsilon norm".
QString causeAndLayer(const Comparison& comparison);

} // namespace stagescope::test

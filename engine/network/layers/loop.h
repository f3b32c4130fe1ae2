#pragma once

#include "network/layers/definition.h"

// TensorIterator and Loop.
namespace stagescope::layers {

/// The layer's body, with its shapes inferred again if the loop's inputs have changed.
std::shared_ptr<const LoopBody> fittedBody(const Call& call);
Outputs loopShape(const Call& call);
Values loop(const Call& call);

/// Only running a Loop tells its true shapes. Before that, open::loopOutputs() gives their bounds.
Outputs whileLoopShape(const Call& call);
Values whileLoop(const Call& call);

} // namespace stagescope::layers

#pragma once

#include "onnx/operator.h"

namespace stagescope::onnx {

/// Adds the model's layers and outputs to a network that has only its inputs.
void translate(const Model& model, Network& network);

} // namespace stagescope::onnx

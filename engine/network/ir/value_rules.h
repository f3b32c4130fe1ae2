#pragma once

#include "network/ir/shape_rules.h"

namespace stagescope::ir {

Numbers numbersOf(const Tensor& tensor);

/// For a layer that computes sizes from shapes and constants: values for its inputs with which it would give `wanted`.
/// As solveForShapes(), it may throw or miss.
Solution solveForValues(const layers::Call& call, const Network& network, const Numbers& wanted);

} // namespace stagescope::ir

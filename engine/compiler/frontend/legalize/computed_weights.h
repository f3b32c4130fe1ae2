#pragma once

#include "compiler/frontend/legalize/spelling.h"

namespace stagescope::legalize {

/// For a convolution or a deconvolution whose weights are known only when the network runs.
void multiplyByComputedWeights(Editor& edit, Value convolution);

} // namespace stagescope::legalize

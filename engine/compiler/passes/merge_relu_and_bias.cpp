#include "compiler/passes/passes.h"

namespace stagescope::passes {

// UNWRITTEN
const Pass mergeReLUAndBias{"mergeReLUAndBias", "", [](PassContext&) {}};

} // namespace stagescope::passes

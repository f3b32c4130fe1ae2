#include "compiler/passes/passes.h"

namespace stagescope::passes {

// UNWRITTEN
const Pass reshapeDilationConv{"reshapeDilationConv", "", [](PassContext&) {}};

} // namespace stagescope::passes

#include "compiler/passes/passes.h"

namespace stagescope::passes {

// UNWRITTEN
const Pass swapConcatAndHwOps{"swapConcatAndHwOps", "", [](PassContext&) {}};

} // namespace stagescope::passes

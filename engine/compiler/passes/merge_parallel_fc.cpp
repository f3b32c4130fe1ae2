#include "compiler/passes/passes.h"

namespace stagescope::passes {

// UNWRITTEN
const Pass mergeParallelFC{"mergeParallelFC", "", [](PassContext&) {}};

} // namespace stagescope::passes

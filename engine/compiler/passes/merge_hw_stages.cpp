#include "compiler/passes/passes.h"

namespace stagescope::passes {

// UNWRITTEN
const Pass mergeHwStages{"mergeHwStages", "", [](PassContext&) {}};

} // namespace stagescope::passes

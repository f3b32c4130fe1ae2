#include "compiler/passes/passes.h"

namespace stagescope::passes {

// UNWRITTEN
const Pass replacePriorBoxWithConst{"replacePriorBoxWithConst", "", [](PassContext&) {}};

} // namespace stagescope::passes

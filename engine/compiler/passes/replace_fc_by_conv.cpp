#include "compiler/passes/passes.h"

namespace stagescope::passes {

// UNWRITTEN
const Pass replaceFCbyConv{"replaceFCbyConv", "", [](PassContext&) {}};

} // namespace stagescope::passes

#include "compiler/passes/passes.h"

namespace stagescope::passes {

// UNWRITTEN
const Pass allocateResources{"allocateResources", "", [](PassContext&) {}};

} // namespace stagescope::passes

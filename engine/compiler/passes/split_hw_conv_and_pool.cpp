#include "compiler/passes/passes.h"

namespace stagescope::passes {

// UNWRITTEN
const Pass splitHwConvAndPool{"splitHwConvAndPool", "", [](PassContext&) {}};

} // namespace stagescope::passes

#include "compiler/passes/passes.h"

namespace stagescope::passes {

// UNWRITTEN
const Pass splitHwDepthConv{"splitHwDepthConv", "", [](PassContext&) {}};

} // namespace stagescope::passes

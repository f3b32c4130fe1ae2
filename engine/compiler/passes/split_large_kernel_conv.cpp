#include "compiler/passes/passes.h"

namespace stagescope::passes {

// UNWRITTEN
const Pass splitLargeKernelConv{"splitLargeKernelConv", "", [](PassContext&) {}};

} // namespace stagescope::passes

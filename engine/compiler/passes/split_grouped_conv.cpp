#include "compiler/passes/passes.h"

namespace stagescope::passes {

// UNWRITTEN
const Pass splitGroupedConv{"splitGroupedConv", "", [](PassContext&) {}};

} // namespace stagescope::passes

#include "compiler/passes/passes.h"

namespace stagescope::passes {

// UNWRITTEN
const Pass reshapeBeforeConvTiling{"reshapeBeforeConvTiling", "", [](PassContext&) {}};

} // namespace stagescope::passes

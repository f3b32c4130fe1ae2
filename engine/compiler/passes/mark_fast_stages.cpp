#include "compiler/passes/passes.h"

namespace stagescope::passes {

// UNWRITTEN
const Pass markFastStages{"markFastStages", "", [](PassContext&) {}};

} // namespace stagescope::passes

#include "compiler/passes/passes.h"

namespace stagescope::passes {

// UNWRITTEN
const Pass eliminateCopyStages{"eliminateCopyStages", "", [](PassContext&) {}};

} // namespace stagescope::passes

#include "compiler/passes/passes.h"

namespace stagescope::passes {

// UNWRITTEN
const Pass countStagesInLoops{"countStagesInLoops", "", [](PassContext&) {}};

} // namespace stagescope::passes

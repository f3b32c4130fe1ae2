#include "compiler/passes/passes.h"

namespace stagescope::passes {

// UNWRITTEN
const Pass propagateDynamism{"propagateDynamism", "", [](PassContext&) {}};

} // namespace stagescope::passes

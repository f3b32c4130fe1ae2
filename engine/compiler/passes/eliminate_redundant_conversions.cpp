#include "compiler/passes/passes.h"

namespace stagescope::passes {

// UNWRITTEN
const Pass eliminateRedundantConversions{"eliminateRedundantConversions", "", [](PassContext&) {}};

} // namespace stagescope::passes

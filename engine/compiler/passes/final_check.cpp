#include "compiler/passes/passes.h"

namespace stagescope::passes {

// UNWRITTEN
const Pass finalCheck{"finalCheck", "", [](PassContext&) {}};

} // namespace stagescope::passes

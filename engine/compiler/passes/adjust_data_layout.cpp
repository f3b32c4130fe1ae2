#include "compiler/passes/passes.h"

namespace stagescope::passes {

// UNWRITTEN
const Pass adjustDataLayout{"adjustDataLayout", "", [](PassContext&) {}};

} // namespace stagescope::passes

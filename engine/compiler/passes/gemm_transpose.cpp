#include "compiler/passes/passes.h"

namespace stagescope::passes {

// UNWRITTEN
const Pass gemmTranspose{"gemmTranspose", "", [](PassContext&) {}};

} // namespace stagescope::passes

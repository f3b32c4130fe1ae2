#include "compiler/passes/passes.h"

namespace stagescope::passes {

// UNWRITTEN
const Pass hwFinalization{"hwFinalization", "", [](PassContext&) {}};

} // namespace stagescope::passes

#include "compiler/passes/passes.h"

namespace stagescope::passes {

// UNWRITTEN
const Pass initial{"initial", "", [](PassContext&) {}};

} // namespace stagescope::passes

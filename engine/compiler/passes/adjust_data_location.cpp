#include "compiler/passes/passes.h"

namespace stagescope::passes {

// UNWRITTEN
const Pass adjustDataLocation{"adjustDataLocation", "", [](PassContext&) {}};

} // namespace stagescope::passes

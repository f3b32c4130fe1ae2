#include "compiler/passes/passes.h"

namespace stagescope::passes {

// UNWRITTEN
const Pass replaceWithReduceMean{"replaceWithReduceMean", "", [](PassContext&) {}};

} // namespace stagescope::passes

#include "compiler/passes/passes.h"

namespace stagescope::passes {

// UNWRITTEN
const Pass replaceWithSCReLU{"replaceWithSCReLU", "", [](PassContext&) {}};

} // namespace stagescope::passes

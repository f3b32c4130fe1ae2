#include "compiler/passes/passes.h"

namespace stagescope::passes {

// UNWRITTEN
const Pass hwTiling{"hwTiling", "", [](PassContext&) {}};

} // namespace stagescope::passes

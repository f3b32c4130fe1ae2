#include "compiler/passes/passes.h"

namespace stagescope::passes {

// UNWRITTEN
const Pass swAdaptation{"swAdaptation", "", [](PassContext&) {}};

} // namespace stagescope::passes

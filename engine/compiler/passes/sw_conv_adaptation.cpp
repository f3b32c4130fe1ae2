#include "compiler/passes/passes.h"

namespace stagescope::passes {

// UNWRITTEN
const Pass swConvAdaptation{"swConvAdaptation", "", [](PassContext&) {}};

} // namespace stagescope::passes

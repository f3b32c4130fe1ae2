#include "compiler/passes/passes.h"

namespace stagescope::passes {

// UNWRITTEN
const Pass splitPool3DInto2D{"splitPool3DInto2D", "", [](PassContext&) {}};

} // namespace stagescope::passes

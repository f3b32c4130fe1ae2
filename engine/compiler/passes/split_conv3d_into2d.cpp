#include "compiler/passes/passes.h"

namespace stagescope::passes {

// UNWRITTEN
const Pass splitConv3DInto2D{"splitConv3DInto2D", "", [](PassContext&) {}};

} // namespace stagescope::passes

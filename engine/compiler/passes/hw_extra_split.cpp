#include "compiler/passes/passes.h"

namespace stagescope::passes {

// UNWRITTEN
const Pass hwExtraSplit{"hwExtraSplit", "", [](PassContext&) {}};

} // namespace stagescope::passes

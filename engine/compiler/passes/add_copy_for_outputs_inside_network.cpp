#include "compiler/passes/passes.h"

namespace stagescope::passes {

// UNWRITTEN
const Pass addCopyForOutputsInsideNetwork{"addCopyForOutputsInsideNetwork", "", [](PassContext&) {}};

} // namespace stagescope::passes

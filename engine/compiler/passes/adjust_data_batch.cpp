#include "compiler/passes/passes.h"

namespace stagescope::passes {

// UNWRITTEN
const Pass adjustDataBatch{"adjustDataBatch", "", [](PassContext&) {}};

} // namespace stagescope::passes

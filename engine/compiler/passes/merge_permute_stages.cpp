#include "compiler/passes/passes.h"

namespace stagescope::passes {

// UNWRITTEN
const Pass mergePermuteStages{"mergePermuteStages", "", [](PassContext&) {}};

} // namespace stagescope::passes

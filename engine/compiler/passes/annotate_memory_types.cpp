#include "compiler/passes/passes.h"

namespace stagescope::passes {

// UNWRITTEN
const Pass annotateMemoryTypes{"annotateMemoryTypes", "", [](PassContext&) {}};

} // namespace stagescope::passes

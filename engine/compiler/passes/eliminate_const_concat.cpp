#include "compiler/passes/passes.h"

namespace stagescope::passes {

// UNWRITTEN
const Pass eliminateConstConcat{"eliminateConstConcat", "", [](PassContext&) {}};

} // namespace stagescope::passes

#include "compiler/passes/passes.h"

namespace stagescope::passes {

// UNWRITTEN
const Pass injectSw{"injectSw", "", [](PassContext&) {}};

} // namespace stagescope::passes

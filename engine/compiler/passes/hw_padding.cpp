#include "compiler/passes/passes.h"

namespace stagescope::passes {

// UNWRITTEN
const Pass hwPadding{"hwPadding", "", [](PassContext&) {}};

} // namespace stagescope::passes

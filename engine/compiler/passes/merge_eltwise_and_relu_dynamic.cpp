#include "compiler/passes/passes.h"

namespace stagescope::passes {

// UNWRITTEN
const Pass mergeEltwiseAndReLUDynamic{"mergeEltwiseAndReLUDynamic", "", [](PassContext&) {}};

} // namespace stagescope::passes

#include "compiler/passes/passes.h"

namespace stagescope::passes {

// UNWRITTEN
const Pass mergeEltwiseAndReLUStatic{"mergeEltwiseAndReLUStatic", "", [](PassContext&) {}};

} // namespace stagescope::passes

#include "compiler/passes/passes.h"

namespace stagescope::passes {

// UNWRITTEN
const Pass replaceDeconvByConv{"replaceDeconvByConv", "", [](PassContext&) {}};

} // namespace stagescope::passes

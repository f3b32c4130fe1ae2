#include "compiler/passes/passes.h"

namespace stagescope::passes {

// UNWRITTEN
const Pass convertShapeNotation{"convertShapeNotation", "", [](PassContext&) {}};

} // namespace stagescope::passes

#include "compiler/passes/passes.h"

namespace stagescope::passes {

// UNWRITTEN
const Pass initialCheck{"initialCheck", "", [](PassContext&) {}};

} // namespace stagescope::passes

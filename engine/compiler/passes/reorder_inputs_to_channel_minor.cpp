#include "compiler/passes/passes.h"

namespace stagescope::passes {

// UNWRITTEN
const Pass reorderInputsToChannelMinor{"reorderInputsToChannelMinor", "", [](PassContext&) {}};

} // namespace stagescope::passes

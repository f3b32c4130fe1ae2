#include "compiler/passes/passes.h"

namespace stagescope::passes {

// UNWRITTEN
const Pass upliftActivationStages{"upliftActivationStages", "", [](PassContext&) {}};

} // namespace stagescope::passes

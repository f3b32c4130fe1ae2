#include "compiler/passes/passes.h"

namespace stagescope::passes {

// UNWRITTEN
const Pass processSpecialStages{"processSpecialStages", "", [](PassContext&) {}};

} // namespace stagescope::passes

#include "compiler/passes/passes.h"

namespace stagescope::passes {

// UNWRITTEN
const Pass analyzeWeightableLayers{"analyzeWeightableLayers", "", [](PassContext&) {}};

} // namespace stagescope::passes

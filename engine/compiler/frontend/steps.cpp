#include "compiler/passes/passes.h"

namespace stagescope::passes {

// UNWRITTEN
std::vector<Pass> frontEnd() {
    return {};
}

} // namespace stagescope::passes

#pragma once

#include "graph/graph.h"

namespace stagescope {

/// Checks what must hold after every pass. Throws CompileError, naming the stage or data and the fault.
void verify(const Graph& graph);

} // namespace stagescope

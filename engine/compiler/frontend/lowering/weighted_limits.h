#pragma once

#include "compiler/frontend/lowering/lowering.h"
#include "stages/stubs.h"

// Which layers may try the hardware engine. Each function names the first limit that is broken, or gives an empty
// message.
namespace stagescope::lowering {

Message optionsLimit(const Lowering& layer);
Message convolutionLimit(const Lowering& layer, const stages::Window& window);
Message poolingLimit(const Lowering& layer, const stages::Window& window, bool average, bool excludePad);
Message fullyConnectedLimit(const Lowering& layer);

} // namespace stagescope::lowering

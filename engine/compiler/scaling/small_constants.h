#pragma once

#include "compiler/pass.h"

namespace stagescope::scaling {

/// For stages that have just been lowered. Where the rule for constants loses values that matter, they are stored times
/// a power of two, and further stages take that out again.
void keepSmallConstants(PassContext& context);

} // namespace stagescope::scaling

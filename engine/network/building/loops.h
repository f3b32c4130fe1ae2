#pragma once

#include "network/building/value.h"

namespace stagescope::building {

/// Adds the layers of every turn that an IR's Loop may take on these inputs, and gives its outputs.
Values writtenOut(const Layer& loop, const Values& inputs);

} // namespace stagescope::building

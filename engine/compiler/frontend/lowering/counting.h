#pragma once

#include "compiler/frontend/lowering/lowering.h"

namespace stagescope::lowering {

void lowerNonZero(const Lowering& layer);
void lowerSuppression(const Lowering& layer);

} // namespace stagescope::lowering

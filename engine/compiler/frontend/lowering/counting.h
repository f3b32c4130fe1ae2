#pragma once

#include "compiler/frontend/lowering/lowering.h"

namespace stagescope::lowering {

void lowerNonZero(const Lowering& layer);
void lowerSuppression(const Lowering& layer);
void lowerShapeOfReshape(const Lowering& layer);
void lowerOpenBroadcast(const Lowering& layer);
/// Adds no stage. Afterwards other data may hold the shape: see Tensors::followShape().
void lowerResolver(const Lowering& layer);

} // namespace stagescope::lowering

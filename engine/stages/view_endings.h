#pragma once

#include "network/math/vectors/loops.h"
#include "stages/kernel.h"

namespace stagescope::stages {

/// Takes each element from `input` through an ending straight to `output`, with no copy between. There is one ending,
/// or one for each channel; `addend` may be null. It does nothing and gives false unless the views have one floating
/// type and the same sizes, their rows lie alike, and the order of the work cannot matter.
bool applyEndings(const StridedView& input, const StridedView* addend, const StridedView& output,
                  std::span<const math::Ending> endings);

/// What a ReLU does, as math::relu() has it.
math::Ending rectifying(float negativeSlope);

} // namespace stagescope::stages

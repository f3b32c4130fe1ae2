#pragma once

#include "stages/stage_type.h"

namespace stagescope::stages {

/// The weights of a stub, with zeros between the taps: a dense kernel that does what the dilated one did.
DataRef withGapsBetweenTaps(Rewriter& edit, DataRef weights, int dilationX, int dilationY);

} // namespace stagescope::stages

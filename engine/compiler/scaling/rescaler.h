#pragma once

#include "compiler/scaling/constants.h"
#include "compiler/scaling/plan.h"

namespace stagescope::scaling {

/// Makes the stage take and give its tensors with the factors of the plan. What it cannot do itself, Power stages
/// before or after it do.
void rescaleStage(Rewriter& edit, const Plan& plan, const ExactConstants& exact, StageRef stage);

} // namespace stagescope::scaling

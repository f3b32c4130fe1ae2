#pragma once

#include "analysis/comparison.h"
#include "common/project/project.h"

// A stick's results cannot be had again without the stick, so a project keeps them.
namespace stagescope::gui {

StickRecord recordOf(const Comparison& comparison);
/// Adds the stick's figures and its blame to a comparison on the simulator. It does nothing, and says so, unless the
/// simulator's own figures show that the compilation and the input are those of the record.
bool recall(const StickRecord& record, Comparison& comparison);

} // namespace stagescope::gui

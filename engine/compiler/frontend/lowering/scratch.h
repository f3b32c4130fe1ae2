#pragma once

#include "compiler/frontend/lowering/lowering.h"

namespace stagescope::lowering {

/// The firmware aligns each array in a scratch buffer, and so needs this much room beside each.
constexpr double kArraySlack = 64;

/// Gives the stage a buffer for arrays of these sizes in bytes. They are real numbers so that no product can overflow.
inline void addScratch(const Lowering& layer, StageRef stage, std::initializer_list<double> arrays,
                       double slack = kArraySlack) {
    double bytes = 0;
    for (const double array : arrays)
        bytes += array + slack;
    require(bytes > 0 && bytes < kMaxTensorBytes, "it would need {0} bytes of scratch memory", bytes);
    layer.edit.addScratch(stage, static_cast<int>(bytes));
}

} // namespace stagescope::lowering

#pragma once

#include "analysis/tasks/task.h"

#include <functional>

namespace stagescope {

/// A detector's tail that was cut off, since a camera decodes the boxes itself.
struct CutTail {
    /// The task's head reads this tensor, which no network gives.
    static constexpr const char* kRows = "@decoded";

    Task task;
    /// As the camera decodes them from the task's outputs.
    std::function<Tensor(const NamedTensors& outputs)> rowsOfOutputs;
    /// As the whole network gives them in FP32. Empty if that did not decode them either.
    std::function<Tensor(const NamedTensors& inputs)> rowsOfUncut;
};

} // namespace stagescope

#pragma once

#include "analysis/tasks/recognition.h"

namespace stagescope {

/// The detector of which this output is the first, if there is one. `task` has the picture's size.
std::optional<Task> asDetector(const TaskClues& clues, const TaskClues::Output& output, Task task);
/// The same for one grid of a head that is cut off before it decodes.
std::optional<Task> asUndecodedHead(const TaskClues::Output& output, Task task);

bool areWithin(const Tensor& values, float low, float high);
float meanOf(const Tensor& values);
Tensor columnsOf(const Tensor& rows, std::int64_t first, std::int64_t count = 1);

/// YOLO's heads have one or three anchors in each cell of grids whose strides double from 4, 8 or 16 to 32 or 64. These
/// are the grids that have as many anchors as `all` has rows; none if there are no such.
std::vector<Task::Head> gridsOf(const Task& task, const Task::Head& all);

} // namespace stagescope

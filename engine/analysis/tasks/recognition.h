#pragma once

#include "analysis/tasks/task.h"

namespace stagescope {

/// What is known of a network when its tasks are recognised.
struct TaskClues {
    struct Output {
        std::string name;
        /// One item of the batch, from the most trusted source.
        Tensor values;
        /// Whether a DetectionOutput gives it.
        bool listsBoxes = false;
        /// Set if a RegionYolo does.
        std::optional<Task::Head> region;
    };

    std::vector<Output> outputs;
    /// The shape of the network's first image input.
    Shape picture;
    bool hasOneInput = true;
    /// How many classes have names.
    int labels = 0;
    /// Whether the file says that its boxes have angles.
    bool isOriented = false;
};

/// No output is in two of them.
std::vector<Task> recognizeTasks(const TaskClues& clues);

/// Whether a network's only output has the shape of one picture that is too fine for any task but a segmentation with
/// its classes along the channels, whatever its values. `input` need not be a picture.
bool isAtMostSegmented(const Shape& output, const Shape& input);

} // namespace stagescope

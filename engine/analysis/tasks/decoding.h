#pragma once

#include "analysis/tasks/task.h"

namespace stagescope {

/// For each side of a box, in Coding::DistanceBins.
constexpr int kDistanceBins = 16;

/// The rows of a head, as anchors x cells by fields, in FP32.
Tensor rowsOf(const Task::Head& head, const Tensor& output);

/// Every box or peak of that score or more, the best first and none suppressed. A class that nearly ties with a box's
/// best is listed in `runnersUp`.
struct Candidates {
    std::vector<Detection> boxes, runnersUp;
};
Candidates candidatesIn(const Task& task, const NamedTensors& outputs, float leastScore, double tie);

/// Those that no better box of their class hides, if the task leaves that to its user.
std::vector<Detection> survivorsOf(const Task& task, const std::vector<Detection>& candidates);

/// A map with what nearly won.
struct RankedMap {
    ClassMap best;
    /// The second class where it nearly ties, and otherwise the best again.
    std::vector<std::uint8_t> runnersUp;
};
RankedMap mapOf(const Task& task, const Tensor& values, double tie);
/// How far apart the rows and columns are that count in a map of that size.
std::int64_t thinningStep(std::int64_t height, std::int64_t width);

/// How far below the best of some scores, or logits, another nearly ties with it.
double tieMargin(double best, double mean, double tie);

bool areFinite(const Task& task, const NamedTensors& outputs);

} // namespace stagescope

#pragma once

#include "analysis/metrics.h"
#include "analysis/tasks/task.h"
#include "analysis/tolerances.h"
#include "graph/graph.h"

// DetectionOutput gives rows of (image, class, score, left, top, right, bottom), ended by a row whose image is -1.
// Their order follows the scores, so a comparison row by row would cry wolf.
namespace stagescope {

/// The stage that computes the data, which may since have been copied, converted or reshaped; null if there is none.
StageRef makerOf(DataRef data);
/// Whether the data is such a list.
bool holdsBoxes(DataRef data);

std::vector<Detection> detectionsIn(const Tensor& boxes);

/// The rows of one image, as the list of `size` values that the image would have got alone.
Tensor boxesOfImage(const Tensor& boxes, int image, std::int64_t size);

/// Adds the two tensors to the sum. Boxes are paired by class and overlap first, and weigh by their scores.
void addMatched(MetricsSum& sum, DataRef data, const Tensor& values, const Tensor& trusted,
                const Tolerances& tolerances);
Metrics measureMatched(DataRef data, const Tensor& values, const Tensor& trusted, const Tolerances& tolerances);

} // namespace stagescope

#pragma once

#include "analysis/comparison.h"

// The little of a comparison that most readers need.
namespace stagescope {

/// The verdict and what it rests on, in one line.
Message headlineOf(const Comparison& comparison);
/// That the inputs were made up, and for which of their ranges the result holds. Empty if the user gave them.
Message madeUpNotice(const Comparison& comparison);
/// Such as "the scores from head are 51% off".
Message describe(const OutputPart& part);
/// The top-1 accuracy or mAP of one source, and what it loses against the first. The task must have accuracies.
Message accuracyOf(const TaskComparison& task, std::size_t source, const Message& sourceName);

/// The few stages that matter, in execution order: the first bad one, the first that are bad by their own doing, and
/// those that add most to the error.
std::vector<const StageComparison*> notableStages(const Comparison& comparison);

/// To two digits.
Message roughly(double number);
/// "0.05%", "20.5%", or a word for what is not finite.
Message asPercentage(double fraction);

} // namespace stagescope

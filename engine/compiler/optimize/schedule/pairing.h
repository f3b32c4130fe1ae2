#pragma once

#include "compiler/optimize/schedule/timetable.h"

namespace stagescope::scheduling {

/// Goes through the tasks in turn, and brings forward for each the ready one that gains most beside it. Gives the order
/// in which all then run, each guest straight after its host. In the `choosy` steps a short host leaves a long guest to
/// a longer host.
std::vector<int> pairTasks(const Problem& problem, Timetable& table, const std::vector<bool>& choosy);

} // namespace stagescope::scheduling

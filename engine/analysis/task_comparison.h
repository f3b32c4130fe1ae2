#pragma once

#include "analysis/trace.h"

namespace stagescope {

/// Adds what each source makes of one more sample to `result.tasks`. The first sample decides which outputs have a
/// task.
void addAnswers(Comparison& result, const Graph& graph, const Trace& trace, const Sample& sample,
                const CompareRequest& request, bool isFirst);

} // namespace stagescope

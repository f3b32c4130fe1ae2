#pragma once

#include "analysis/blame.h"

namespace stagescope {

/// Names the culprit's cause, finds the pass if it is the compiler's, and says what can be done.
FirstBad explain(const Culprit& culprit, const Trace& trace, const Subject& subject, const NamedTensors& inputs,
                 const CompareRequest& request, const Progress& progress);

/// What a trace shows that does not decide the verdict.
std::vector<Message> notesOn(const Graph& graph, const Trace& trace, const Judgement& judgement);

} // namespace stagescope

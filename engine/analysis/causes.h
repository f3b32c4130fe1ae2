#pragma once

#include "analysis/blame.h"

namespace stagescope {

/// One sample's run, and what it was run on.
struct Evidence {
    const Subject& subject;
    const CompareRequest& request;
    const NamedTensors& inputs;
    const Trace& trace;
};

/// The culprit's stage and cause. Where a closer look finds that the damage starts elsewhere, it is that stage.
FirstBad findCause(const Culprit& culprit, const Evidence& evidence, const Progress& progress);

} // namespace stagescope

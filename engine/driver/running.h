#pragma once

#include "driver/job.h"

namespace stagescope {

struct RunChoices {
    /// Whether every layer's outputs are kept too.
    bool allLayers = false;
    /// Whole inferences for each set of inputs, for timing.
    int repeat = 1;
};

/// Runs the job's last snapshot on its target; the reference runs the network, and needs no snapshot. The tensors have
/// the network's shapes, and floats are FP32. With a folder among the inputs, their names are FILE/NAME.
/// Throws as Target::run().
RunResult runJob(const Job& job, const RunChoices& choices = {}, const Progress& progress = {});

} // namespace stagescope

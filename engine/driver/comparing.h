#pragma once

#include "driver/job.h"
#include "driver/targets.h"

namespace stagescope {

/// All that the job's options say about a comparison, but for the device. Throws InputError.
CompareRequest compareRequestOf(const Job& job);

/// Compares the job's last snapshot with the reference, and with the device if its target is one. Throws as compare().
Comparison compareJob(const Job& job, const Progress& progress = {}, const DeviceHooks& hooks = {});

} // namespace stagescope

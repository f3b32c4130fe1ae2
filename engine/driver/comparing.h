#pragma once

#include "driver/job.h"
#include "driver/targets.h"

namespace stagescope {

/// Throws InputError unless the file has the names of classes.
std::vector<std::string> readLabels(const std::filesystem::path& file);

/// All that the job's options say about a comparison, but for the device. Throws InputError.
CompareRequest compareRequestOf(const Job& job);

/// Compares the job's last snapshot with the reference, and with the device if its target is one. Throws as compare().
Comparison compareJob(const Job& job, const Progress& progress = {}, const DeviceHooks& hooks = {});

} // namespace stagescope

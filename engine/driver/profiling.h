#pragma once

#include "analysis/sweep.h"
#include "analysis/timing/measured.h"
#include "driver/job.h"
#include "driver/json.h"

namespace stagescope {

/// Where the time of a compiled network goes.
struct Profile {
    std::shared_ptr<const Snapshot> snapshot;
    Prediction prediction;
    /// What the loaded network takes of the device's DDR.
    std::int64_t memoryBytes = 0;
    /// What its Copy, Pad and Permute stages write in one inference.
    std::int64_t movedBytes = 0;
    /// Set if memoryBytes is more than there is.
    std::optional<Finding> tooLarge;
    std::optional<MeasuredTimes> measured;
};

/// For a job whose passes have all run. Throws CompileError if one failed, and InputError if dumps end too early.
Profile profileJob(const Job& job);

/// Times the job on its target, which must be a device.
void measureOnTarget(Profile& profile, const Job& job, const Progress& progress = {});
/// Reads a file of OpenVINO's performance counters. Throws InputError, naming the file and the cause.
void measureByCounters(Profile& profile, const std::filesystem::path& report);

/// With `withWork`, also what each stage's time is made of, and the prices.
Json toJson(const Profile& profile, bool withWork = false);
Json toJson(const std::vector<SweepPoint>& points);

} // namespace stagescope

#pragma once

#include "driver/profiling.h"

namespace stagescope {

/// The predicted microseconds of something, without and with --optimize.
template <typename Key>
struct TimePair {
    Key key;
    double plain = 0, optimized = 0;

    double saved() const { return plain - optimized; }
};

/// What one optimisation says of itself. Since they affect each other, these do not add up to the whole gain.
struct PassGain {
    std::string pass;
    int layers = 0;
    double savedMicroseconds = 0;
};

/// An optimised compilation beside the plain one.
struct Gains {
    Job plainJob;
    Profile plain, optimized;
    /// The slowest without --optimize first.
    std::vector<TimePair<TimeCause>> causes;
    /// Those that gained most first.
    std::vector<TimePair<std::string>> layers;
    /// In the order of the pipeline, without those that did nothing.
    std::vector<PassGain> passes;

    double speedup() const { return optimized.prediction.fps / plain.prediction.fps; }
};

PassGain gainOf(const Snapshot& snapshot);

/// For an optimised job whose passes have all run. None if it is not optimised, or compiles only that way.
std::optional<Gains> gainsOf(const Job& job, const Progress& progress = {});

/// Times both blobs on the job's target, which must be a device.
void measureOnTarget(Gains& gains, const Job& job, const Progress& progress = {});

/// Where measured times come from, if from anywhere.
struct Measuring {
    bool onTarget = false;
    /// A file of OpenVINO's performance counters.
    std::filesystem::path counters;
};

/// All that `profile` says.
struct ProfileReport {
    Profile profile;
    std::optional<Gains> gains;
};

/// For a job whose passes have all run.
ProfileReport reportProfile(const Job& job, const Measuring& measuring, const Progress& progress = {});
/// The profile's JSON, with the field "optimization".
Json toJson(const ProfileReport& report, const Job& job, bool withWork = false);

} // namespace stagescope

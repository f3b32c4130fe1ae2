#pragma once

#include "driver/job.h"
#include "exec/target.h"

// A camera runs Luxonis's firmware, so only DepthAI can talk to it. A capture is a folder with tapped blobs, their
// input, and a script that runs them there and saves what comes back.
namespace stagescope {

struct Capture {
    std::filesystem::path script;
    /// The first has no taps.
    int blobs = 0;
    int taps = 0;
};

/// The job's passes must have run. The folder must be new, empty, or an earlier capture. Throws InputError, or
/// CompileError if there is no blob.
Capture writeCapture(const Job& job, const std::filesystem::path& folder, const Progress& progress = {});

/// The options' inputs, or if they give none and name a capture, those of that.
InputOptions inputOptionsOf(const Options& options);

/// Gives what the script saved, as a stick would. Its run() throws InputError for another graph or other inputs than
/// were captured.
std::unique_ptr<Target> makeCapturedCamera(const std::filesystem::path& folder);

} // namespace stagescope

#pragma once

#include "driver/model.h"

// What every front does first: open FILE under some options, and run its passes.
namespace stagescope {

using Snapshots = std::vector<std::shared_ptr<const Snapshot>>;

/// An opened file. It is a value whose copies share all that is large, so a copy can go to another thread.
struct Job {
    /// As they were given, and completed: with the ranges that rescaling goes by, the passes of the extensions, and on
    /// the hardware's lists the names that the compiler knows.
    Options options;
    Model model;
    /// Of the passes that have run so far.
    Snapshots snapshots;
    /// Those on the hardware's black list that the network does not have.
    std::vector<std::string> unknownLayers;
    /// What --optimize found out about the whole network.
    struct {
        double plainFps = 0;
        /// Why passes were withheld.
        Message drawback;
    } optimization;

    /// Whether the last pass that ran has failed.
    bool failed() const { return !snapshots.empty() && snapshots.back()->failure.has_value(); }
    /// Its reference is the network that was read, less the rounding that --drop-quantization leaves out.
    Subject subject() const;
};

/// Whether the work can do with stand-ins for missing weights.
enum class Weights { Needed, Optional };

/// Where all inputs are U8 their range is known, so a network that would overflow or vanish is rescaled unasked.
/// With --optimize all passes run; see settleOptimizations().
/// Throws InputError, naming the file and the cause.
Job openJob(Options options, Weights weights = Weights::Needed, const Progress& progress = {});
/// The same for a network that is open already, with the shapes, cuts and preprocessing of these options.
Job jobOf(std::shared_ptr<const Network> network, Options options, const Progress& progress = {});

/// The job under other options. If the network stays, the file is not read again, and the snapshots that the change
/// cannot affect are kept.
Job withOptions(const Job& job, Options options, const Progress& progress = {});

/// The job as it would be had it not rescaled unasked, with its passes still to run.
Job withoutUnaskedRescaling(Job job);

/// Keeps those of the job's snapshots that hold under the new options too, and decides nothing anew.
void changeCompileOptions(Job& job, const CompileOptions& options);

/// Goes on from the job's snapshots.
Compilation compilationOf(const Job& job);

/// Leaves the job with the snapshots up to the pass `last`, or to the end if that is empty, or to a pass that fails.
void runPasses(Job& job, const Progress& progress = {}, const std::string& last = {});

/// Throws InputError, naming the nearest layer, if the job has unknownLayers.
void expectLayersKnown(const Job& job);

} // namespace stagescope

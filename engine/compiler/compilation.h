#pragma once

#include "compiler/pass.h"

namespace stagescope {

/// The state after one pass. Immutable, so it can be handed to any thread.
struct Snapshot {
    std::string pass;
    Graph graph;
    Changes changes;
    std::shared_ptr<const Network> network;
    double seconds = 0;
    /// Set if the pass or the verifier failed. It names the pass, and `graph` is what the pass left behind.
    std::optional<Message> failure;
    /// Where the pass repeated or corrected one of Intel's faults.
    std::vector<FaultRecord> faults;
    /// What an optimisation did, with its predicted gains.
    std::vector<Decision> decisions;
};

/// Every built-in pass, in order.
std::vector<Pass> allPasses();
/// The passes that run under these options, in order. Throws InputError if they add or skip a pass wrongly.
std::vector<Pass> standardPipeline(const CompileOptions& options);

/// A network on its way through the passes. Each pass runs when it is first asked for, and its snapshot is kept.
/// Use it from one thread at a time.
class Compilation {
public:
    /// Throws InputError if the options are impossible.
    Compilation(std::shared_ptr<const Network> network, const CompileOptions& options);
    Compilation(std::shared_ptr<const Network> network, CompileOptions options, std::vector<Pass> passes);
    /// One that took place elsewhere, as a blob or dumps record it. It is finished, and has no source().
    explicit Compilation(std::vector<std::shared_ptr<const Snapshot>> recorded);

    const std::shared_ptr<const Network>& source() const { return source_; }
    const CompileOptions& options() const { return options_; }
    const std::vector<Pass>& passes() const { return passes_; }
    /// Throws InputError, listing the passes, if there is none of that name.
    int passIndex(std::string_view name) const;

    /// One for each pass that has run. Only the last can have failed.
    const std::vector<std::shared_ptr<const Snapshot>>& snapshots() const { return snapshots_; }
    bool failed() const { return !snapshots_.empty() && snapshots_.back()->failure.has_value(); }
    /// Whether no pass is left to run, because all have run or one has failed.
    bool finished() const { return failed() || snapshots_.size() == passes_.size(); }

    /// Takes over the leading snapshots that are of its own passes, instead of running those. They must come from the
    /// same network, and from the same options apart from the passes that those skip.
    void reuse(const std::vector<std::shared_ptr<const Snapshot>>& snapshots) { reuse(snapshots, options_); }
    /// The same for snapshots from other options. It stops at the first pass that reads one in which they differ.
    void reuse(const std::vector<std::shared_ptr<const Snapshot>>& snapshots, const CompileOptions& theirs);

    /// Runs the next pass, if there is one. After Cancelled it is as if the pass had not been started.
    void step(const Progress& progress = {});
    /// The snapshot after that pass, or that of an earlier pass which failed.
    std::shared_ptr<const Snapshot> runTo(int passIndex, const Progress& progress = {});
    std::shared_ptr<const Snapshot> runAll(const Progress& progress = {});

private:
    std::shared_ptr<const Network> source_;
    CompileOptions options_;
    Resources resources_;
    std::vector<Pass> passes_;
    std::vector<std::shared_ptr<const Snapshot>> snapshots_;
};

} // namespace stagescope

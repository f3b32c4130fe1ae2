#pragma once

#include "driver/job.h"

#include <list>

namespace stagescope {

/// Throws InputError if an edit makes no sense.
Options edited(Options options, const std::vector<Edit>& edits);

/// A job whose passes have run, and what is found of it. Each answer is computed once, when it is asked for.
class RemedyTrial {
public:
    RemedyTrial(Job job, std::vector<Edit> edits, std::vector<std::string> words, const Progress& progress);

    const Job& job() const { return job_; }
    const std::vector<Finding>& findings();
    bool compiles();
    /// On the simulator, as `compare` would judge them. Null if the network has no weights to run with.
    const OutputsVerdict* outputs();
    bool isRightInFp32() const;
    /// Predicted; 0 if the network does not compile.
    double fps();
    Fix fix(Message result, std::optional<double> before = {}, std::optional<double> after = {}) const;

private:
    OutputsVerdict judged(Storage storage) const;

    Job job_;
    std::vector<Edit> edits_;
    std::vector<std::string> words_;
    const Progress& progress_;
    std::optional<std::vector<Finding>> findings_;
    std::optional<OutputsVerdict> outputs_;
    std::optional<double> fps_;
};

/// The trials of edits on one job. Each starts from the snapshots that its edits leave valid.
class RemedyTrials {
public:
    RemedyTrials(const Job& job, const Progress& progress);

    /// The job as it is.
    RemedyTrial& original() { return trials_.front(); }
    /// Null if the edits change nothing, are impossible, cannot be put in words, or come after too many others.
    RemedyTrial* of(const std::vector<Edit>& edits);

private:
    const Progress& progress_;
    /// Gives a trial's work the caller's means to cancel, but keeps its passes from the progress bar.
    Progress quiet_;
    std::list<RemedyTrial> trials_;
    std::vector<std::pair<std::vector<Edit>, RemedyTrial*>> known_;
};

} // namespace stagescope

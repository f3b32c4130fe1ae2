#include "driver/remedies.h"

#include "analysis/candidates.h"
#include "analysis/summary.h"
#include "analysis/timing/prediction.h"
#include "driver/remedy_trials.h"

#include <algorithm>
#include <cmath>

namespace stagescope {
namespace {

/// A smaller gain is lost in the prediction's own error.
constexpr double kLeastGain = 0.03;

/// Gives the fix if the trial has helped.
using Judge = std::function<std::optional<Fix>(RemedyTrial&)>;

enum class Wanted {
    First,
    /// An overflow on the user's inputs may hide that an edit has cured something else, so it is tried rescaled too.
    FirstEvenRescaled,
    All
};

Fix closerOutputs(const RemedyTrial& trial, double before, double after) {
    if (std::isinf(before))
        return trial.fix(msg("an infinite error becomes {0}", asPercentage(after)), before, after);
    if (std::isnan(before) || after >= before)
        return trial.fix(msg("the outputs match, with an error of {0}", asPercentage(after)), before, after);
    return trial.fix(msg("an error of {0} becomes {1}", asPercentage(before), asPercentage(after)), before, after);
}

bool matches(const OutputsVerdict* outputs) {
    return outputs != nullptr && outputs->verdict == Verdict::Match;
}

std::optional<Fix> compilingFix(RemedyTrial& trial) {
    if (!trial.compiles())
        return std::nullopt;
    const OutputsVerdict* outputs = trial.outputs();
    if (outputs == nullptr)
        return trial.fix(msg("the network compiles"));
    if (matches(outputs))
        return trial.fix(
            msg("the network compiles, and its outputs match with an error of {0}", asPercentage(outputs->error)), {},
            outputs->error);
    // What FP16 does to made-up values is no reason to withhold the only way to a blob.
    if (trial.job().options.inputs.sources.empty() && trial.isRightInFp32())
        return trial.fix(msg("the network compiles and is right in FP32, but FP16 is too coarse for made-up inputs; "
                             "compare it on your own"));
    return std::nullopt;
}

bool remains(const Finding& finding, RemedyTrial& trial) {
    const auto isAbout = [&](const Finding& other) {
        return other.layer == finding.layer || std::ranges::count(other.otherLayers, finding.layer) > 0;
    };
    return std::ranges::any_of(trial.findings(), [&](const Finding& other) {
        return other.kind == finding.kind && other.severity == finding.severity &&
               (isAbout(other) || (!finding.cause.empty() && other.cause == finding.cause));
    });
}

template <typename Kind>
bool proposes(const Finding& finding) {
    return std::ranges::any_of(finding.remedies.candidates,
                               [](const Edit& edit) { return std::holds_alternative<Kind>(edit); });
}

std::vector<Edit> followedBy(std::vector<Edit> edits, const Edit& last) {
    edits.push_back(last);
    return edits;
}

bool isRangeFault(const Finding& finding) {
    return finding.kind == toString(Blame::Overflow) || finding.kind == toString(Blame::Underflow);
}

class Search {
public:
    Search(const Job& job, const Progress& progress) : trials_(job, progress) {
        if (job.options.model.compile.asIntel)
            base_.emplace_back(edits::LeaveOutAsIntel{});
    }

    void cureError(Finding& error) {
        // Fewer layers are refused without --as-intel, so a cut can keep more.
        if (RemedyTrial* base = baseTrial(); base != nullptr && !base->compiles())
            error.remedies.candidates = base->findings().front().remedies.candidates;
        run(error.remedies, Wanted::FirstEvenRescaled, compilingFix);
    }

    void cureWarning(Finding& warning) {
        if (!trials_.original().compiles()) {
            // Only one of Intel's refusals can be cured while errors stay.
            if (baseTrial() != nullptr && baseTrial()->compiles() && proposes<edits::LeaveOutAsIntel>(warning))
                cureError(warning);
            return;
        }
        // Another scale makes another network, so its error says nothing, and only the user can tell which is meant.
        const bool changesMeaning = proposes<edits::ScaleInput>(warning);
        const Wanted wanted = changesMeaning ? Wanted::All : Wanted::FirstEvenRescaled;
        run(warning.remedies, wanted, [&](RemedyTrial& trial) -> std::optional<Fix> {
            if (!trial.compiles() || remains(warning, trial))
                return std::nullopt;
            const OutputsVerdict* after = changesMeaning ? nullptr : trial.outputs();
            if (after == nullptr)
                return trial.fix(msg("this warning goes"));
            const OutputsVerdict* before = trials_.original().outputs();
            const bool isCloser = 2 * after->error < before->error;
            // Only a comparison gives this warning, for outputs that match although they are past the tolerance.
            const bool stays = warning.kind == toString(Detail::Truncation) &&
                               after->error > trial.job().options.comparison.tolerances.error;
            if (matches(after) && !isCloser && !stays)
                return trial.fix(
                    msg("this warning goes, and the outputs match with an error of {0}", asPercentage(after->error)),
                    before->error, after->error);
            return isCloser ? std::optional(closerOutputs(trial, before->error, after->error)) : std::nullopt;
        });
    }

    void cureOutputs(Remedies& remedies, double error) {
        run(remedies, Wanted::First, [&](RemedyTrial& trial) -> std::optional<Fix> {
            if (!trial.compiles() || !matches(trial.outputs()))
                return std::nullopt;
            return closerOutputs(trial, error, trial.outputs()->error);
        });
    }

    double error() {
        const OutputsVerdict* outputs = trials_.original().outputs();
        return outputs != nullptr ? outputs->error : kUnknown;
    }

    void speedUp(Finding& note) {
        const double before = trials_.original().fps();
        if (before == 0 || (note.milliseconds < kLeastGain * deviceMilliseconds() && note.milliseconds > 0))
            return;
        RemedyTrial* base = baseTrial();
        run(note.remedies, Wanted::All, [&](RemedyTrial& trial) -> std::optional<Fix> {
            // An edit gets no credit for what leaving out --as-intel does, nor that for another note's time.
            const double bar = base == nullptr || &trial == base ? before : std::max(before, base->fps());
            if (trial.fps() < (1 + kLeastGain) * bar || (&trial == base && remains(note, trial)))
                return std::nullopt;
            return trial.fix(msg("a predicted {0} FPS becomes {1}", rounded(before), rounded(trial.fps())), before,
                             trial.fps());
        });
        std::ranges::stable_sort(note.remedies.fixes, std::greater(), &Fix::after);
    }

private:
    /// Null unless the job is as Intel's.
    RemedyTrial* baseTrial() { return base_.empty() ? nullptr : trials_.of(base_); }

    double deviceMilliseconds() {
        if (deviceMilliseconds_ == 0)
            deviceMilliseconds_ = predictTime(trials_.original().job().snapshots.back()->graph).deviceMs;
        return deviceMilliseconds_;
    }

    void run(Remedies& remedies, Wanted wanted, const Judge& judge) {
        const auto helps = [&](const std::vector<Edit>& edits) {
            RemedyTrial* trial = trials_.of(edits);
            if (trial == nullptr)
                return false;
            ++remedies.tried;
            std::optional<Fix> fix = judge(*trial);
            if (fix)
                remedies.fixes.push_back(std::move(*fix));
            return fix.has_value();
        };
        const bool mayRescale =
            wanted == Wanted::FirstEvenRescaled && trials_.original().job().options.inputs.isGiven();
        const auto cures = [&](const std::vector<Edit>& edits) {
            if (helps(edits))
                return true;
            RemedyTrial* trial = trials_.of(edits);
            return mayRescale && trial != nullptr && trial->compiles() && !matches(trial->outputs()) &&
                   helps(followedBy(edits, edits::Rescale{}));
        };
        if (!base_.empty() && cures(base_))
            return;
        for (const Edit& candidate : remedies.candidates)
            if (cures(followedBy(base_, candidate)) && wanted != Wanted::All)
                return;
    }

    RemedyTrials trials_;
    /// What every trial starts with.
    std::vector<Edit> base_;
    double deviceMilliseconds_ = 0;
};

/// A blob has no options, and a graph in the middle of its passes is not what the options would change.
bool canBeTried(const Job& job) {
    return job.model.network != nullptr && !job.snapshots.empty() && compilationOf(job).finished();
}

} // namespace

void tryRemedies(const Job& job, std::vector<Finding>& findings, const Progress& progress) {
    if (!canBeTried(job))
        return;
    Search search(job, progress);
    for (Finding& finding : findings) {
        if (finding.remedies.tried > 0 || (finding.remedies.candidates.empty() && finding.severity != Severity::Error))
            continue;
        if (finding.severity == Severity::Error)
            search.cureError(finding);
        else if (isRangeFault(finding))
            search.cureOutputs(finding.remedies, search.error());
        else if (finding.severity == Severity::Warning)
            search.cureWarning(finding);
        else
            search.speedUp(finding);
    }
}

void tryRemedies(const Job& job, Comparison& comparison, const Progress& progress) {
    if (!comparison.firstBad || comparison.firstBad->cause == Blame::Device || !canBeTried(job))
        return;
    Search search(job, progress);
    Remedies& remedies = comparison.firstBad->remedies;
    remedies = {candidatesFor(*comparison.firstBad, job.snapshots.back()->graph)};
    search.cureOutputs(remedies, comparison.error());
    for (Finding& finding : comparison.findings)
        if (isRangeFault(finding))
            finding.remedies = remedies;
        else if (finding.remedies.tried == 0 && !finding.remedies.candidates.empty())
            search.cureWarning(finding);
}

Options applied(Options options, const Fix& fix) {
    return edited(std::move(options), fix.edits);
}

} // namespace stagescope

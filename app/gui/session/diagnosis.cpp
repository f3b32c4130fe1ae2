#include "gui/session/diagnosis.h"

#include "analysis/timing/prediction.h"
#include "driver/checking.h"
#include "driver/remedies.h"

#include <algorithm>
#include <utility>

namespace stagescope::gui {

Diagnosis::Diagnosis(const Session& session, const Comparer& comparer, const Predictor& predictor, Activity& activity)
    : session_(session), comparer_(comparer), predictor_(predictor), finder_(activity), trier_(activity) {
    connect(&session, &Session::closing, this, &Diagnosis::remember);
    connect(&session, &Session::opened, this, &Diagnosis::takeUp);
    // A comparison that is about to start has then said so.
    connect(&session, &Session::compiled, this, &Diagnosis::look, Qt::QueuedConnection);
    connect(&comparer, &Comparer::changed, this, &Diagnosis::look);
    connect(&comparer, &Comparer::finished, this, [this] {
        if (earlier_ && (comparer_.comparedJob().options.inputs != earlierInputs_))
            earlier_->comparison = nullptr;
    });
    for (const Worker* worker : {&finder_, &trier_})
        connect(worker, &Worker::cancelled, this, &Diagnosis::changed);
}

void Diagnosis::remember() {
    const auto& prediction = predictor_.prediction();
    present_.reset();
    if (!session_.finished())
        return;
    present_ = {session_.options(), !session_.snapshots().back()->failure, comparer_.result(),
                prediction ? std::optional(prediction->fps) : std::nullopt};
    if (comparer_.result())
        earlierInputs_ = comparer_.comparedJob().options.inputs;
}

void Diagnosis::takeUp() {
    const ModelOptions& now = session_.options();
    earlier_ = std::exchange(present_, {});
    if (earlier_ && (earlier_->options.file != now.file || earlier_->options == now))
        earlier_.reset();
    withNotes_ = false;
    look();
}

int Diagnosis::problemCount() const {
    if (!findings_)
        return 0;
    const FirstBad* bad = comparison_ && comparison_->firstBad ? &*comparison_->firstBad : nullptr;
    int count = 0;
    for (const Finding& finding : *findings_)
        if (finding.severity != Severity::Note) {
            ++count;
            bad = bad != nullptr && bad->layer == finding.layer ? nullptr : bad;
        }
    return count + (bad != nullptr ? 1 : 0);
}

void Diagnosis::look() {
    const auto last = session_.finished() && !comparer_.running() ? session_.snapshots().back() : nullptr;
    if (std::exchange(snapshot_, last) == last && comparison_ == comparer_.result())
        return;
    comparison_ = comparer_.result();
    findings_ = nullptr;
    remedies_ = {};
    problem_.clear();
    finder_.cancel();
    trier_.cancel();
    const auto find = [this, job = comparison_ ? comparer_.comparedJob() : comparer_.job(),
                       comparison = comparison_](const Progress& progress) {
        return [this, found = std::make_shared<std::vector<Finding>>(checkJob(job, comparison.get(), progress))] {
            findings_ = found;
            tryAll();
            emit changed();
        };
    };
    if (last)
        finder_.run(tr("Looking for findings"), find, [this](const QString& problem) {
            problem_ = problem;
            emit changed();
        });
    emit changed();
}

void Diagnosis::tryAll() {
    if (comparison_ && comparison_->firstBad)
        trier_.enqueue(tr("Trying remedies"),
                       [this, job = comparer_.comparedJob(), given = comparison_](const Progress& progress) {
                           Comparison comparison = *given;
                           tryRemedies(job, comparison, progress);
                           return [this, remedies = comparison.firstBad->remedies] {
                               remedies_ = remedies;
                               emit changed();
                           };
                       });
    tryFindings();
}

void Diagnosis::tryNotesToo() {
    if (!std::exchange(withNotes_, true) && findings_ &&
        std::ranges::count(*findings_, Severity::Note, &Finding::severity) > 0)
        tryFindings();
}

void Diagnosis::tryFindings() {
    // Notes come last.
    const auto count = withNotes_
                           ? std::ssize(*findings_)
                           : std::ranges::find(*findings_, Severity::Note, &Finding::severity) - findings_->begin();
    if (count == 0)
        return;
    trier_.enqueue(tr("Trying remedies"), [this, job = comparison_ ? comparer_.comparedJob() : comparer_.job(),
                                           all = findings_, count](const Progress& progress) {
        std::vector<Finding> tried(all->begin(), all->begin() + count);
        for (Finding& finding : tried)
            finding.remedies = {finding.remedies.candidates};
        tryRemedies(job, tried, progress);
        tried.insert(tried.end(), all->begin() + count, all->end());
        return [this, found = std::make_shared<std::vector<Finding>>(std::move(tried))] {
            findings_ = found;
            emit changed();
        };
    });
}

} // namespace stagescope::gui

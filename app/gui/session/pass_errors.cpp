#include "gui/session/pass_errors.h"

#include <algorithm>
#include <utility>

namespace stagescope::gui {

PassErrors::PassErrors(const Session& session, const Comparer& comparer, const DiffChoice& diff, Activity& activity)
    : session_(session), comparer_(comparer), diff_(diff), worker_(activity) {
    connect(&session, &Session::passChanged, this, &PassErrors::measure);
    connect(&comparer, &Comparer::changed, this, &PassErrors::measure);
    connect(&diff, &DiffChoice::changed, this, &PassErrors::measure);
    connect(&worker_, &Worker::cancelled, this, &PassErrors::changed);
}

int PassErrors::lastAlike(const Snapshot* snapshot) const {
    const Snapshots& snapshots = session_.snapshots();
    const auto own = std::ranges::find(snapshots, snapshot, &std::shared_ptr<const Snapshot>::get);
    if (own == snapshots.end())
        return -1;
    const auto next = std::find_if(own + 1, snapshots.end(), [](const auto& later) { return !later->changes.empty(); });
    return static_cast<int>(next - snapshots.begin()) - 1;
}

std::shared_ptr<const Comparison> PassErrors::after(const Snapshot& snapshot) const {
    const int pass = lastAlike(&snapshot);
    if (pass >= 0 && pass + 1 == session_.passCount())
        return comparer_.result();
    const auto found = results_.find(pass);
    return found != results_.end() ? found->second : nullptr;
}

QString PassErrors::absenceAfter(const Snapshot& snapshot) const {
    if (!final_ || after(snapshot))
        return {};
    return worker_.busy() ? tr("Measuring the errors after this pass…") : tr("No errors are known after this pass");
}

void PassErrors::measure() {
    if (std::exchange(final_, comparer_.result()) != comparer_.result()) {
        results_.clear();
        worker_.cancel();
    }
    int shown = session_.pass();
    if (const auto range = diff_.range(); range && range->first >= 0 && diff_.shown() != DiffChoice::Shown::After)
        shown = diff_.drawn() ? range->last : range->first;
    const int pass = final_ && shown >= 0 ? lastAlike(session_.snapshots()[shown].get()) : -1;
    if (pass < 0 || pass + 1 == session_.passCount() || results_.contains(pass))
        return worker_.cancel();
    if (std::exchange(running_, pass) == pass && worker_.busy())
        return;
    Job job = comparer_.comparedJob();
    job.snapshots.resize(pass + 1);
    job.options.comparison.files.observed.clear();
    const auto conclude = [this, pass](std::shared_ptr<const Comparison> result) {
        results_[pass] = std::move(result);
        emit changed();
    };
    worker_.run(
        tr("Comparing after this pass"),
        [conclude, job, samples = final_->samples](const Progress& progress) {
            CompareRequest request = compareRequestOf(job);
            // Of the made-up pictures, it is the one that decided the verdict.
            request.samples = samples;
            return [conclude, result = std::make_shared<Comparison>(compare(job.subject(), request, progress))] {
                conclude(result);
            };
        },
        [conclude](const QString&) { conclude(nullptr); });
}

} // namespace stagescope::gui

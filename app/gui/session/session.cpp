#include "gui/session/session.h"

#include "common/messages.h"
#include "common/plugins.h"
#include "gui/session/wording.h"
#include "network/open_sizes.h"

#include <QDeadlineTimer>

#include <algorithm>
#include <utility>

namespace stagescope::gui {
namespace {

/// Most passes take less time than the window needs to show that they have run, so it hears of them this often.
constexpr int kBatchMilliseconds = 40;

/// The pass `first`, and as many of those up to `last` as there is time for. The very first pass comes alone, so that
/// there is something to look at.
Snapshots runBatch(Compilation& compilation, int first, int last, const Progress& progress) {
    const QDeadlineTimer deadline(first > 0 ? kBatchMilliseconds : 0);
    Snapshots batch{compilation.runTo(first, progress)};
    for (int pass = first + 1; pass <= last && !batch.back()->failure && !deadline.hasExpired(); ++pass)
        batch.push_back(compilation.runTo(pass, progress));
    return batch;
}

} // namespace

Session::Session(Activity& activity) : activity_(activity), reader_(activity), compiler_(activity) {
    extendDriver();
    connect(&compiler_, &Worker::cancelled, this, [this] {
        compileAll_ = false;
        if (std::exchange(breakpoint_, nullptr) && !snapshots().empty())
            show(static_cast<int>(snapshots().size()) - 1);
        emit compilingCancelled();
    });
}

void Session::open(const ModelOptions& given, const Start& start) {
    const std::optional<Job> open = start.reuses && isOpen() ? std::optional(job()) : std::nullopt;
    reader_.run(tr("Reading %1").arg(fromPath(given.file.filename())),
                [this, given, start, open](const Progress& progress) -> Worker::Delivery {
                    const Options options{given, start.inputs};
                    Job opened;
                    try {
                        opened = open ? withOptions(*open, options, progress)
                                      : openJob(options, Weights::Optional, progress);
                    } catch (const OpenSizes& sizes) {
                        return [this, sizes] {
                            emit activity_.failed(sentence(sizes.message()));
                            emit sizesWanted(sizes.inputs());
                        };
                    }
                    const auto compilation = std::make_shared<Compilation>(compilationOf(opened));
                    int target = start.atFirstPass ? 0 : static_cast<int>(compilation->passes().size()) - 1;
                    if (!start.pass.empty() &&
                        (!start.passIfThere || std::ranges::count(compilation->passes(), start.pass, &Pass::name) > 0))
                        target = compilation->passIndex(start.pass);
                    return [this, opened, compilation, target] {
                        adopt(opened, compilation);
                        goTo(target);
                    };
                });
}

void Session::adopt(const Job& job, std::shared_ptr<Compilation> compilation) {
    emit closing();
    breakpoint_ = nullptr;
    compileAll_ = false;
    compiler_.cancel();
    // The names of recorded passes lie in their snapshots, and panels hold them until they hear of the change.
    auto outgoing = std::pair(std::exchange(job_, job), std::exchange(compilation_, std::move(compilation)));
    job_.options = {job.options.model};
    passes_ = compilation_->passes();
    job_.snapshots = compilation_->snapshots();
    pass_ = visit_ = -1;
    visits_.clear();
    selection_ = {};
    emit opened();
    emit passChanged();
    emit compiled();
    // Freeing a large compilation takes a fifth of a second.
    QThreadPool::globalInstance()->start([freed = std::move(outgoing)] {});
}

int Session::passIndex(std::string_view name) const {
    const auto found = std::find_if(passes_.begin(), passes_.end(), [&](const Pass& p) { return p.name == name; });
    return found != passes_.end() ? static_cast<int>(found - passes_.begin()) : -1;
}

bool Session::finished() const {
    return !snapshots().empty() && (snapshots().size() == passes_.size() || snapshots().back()->failure);
}

const Graph& Session::graph() const {
    static const Graph kEmpty;
    return pass_ >= 0 ? snapshots()[pass_]->graph : kEmpty;
}

void Session::goTo(int pass) {
    seek(std::max(pass, 0), [](const Graph&, const Snapshot&) { return true; });
}

void Session::runUntil(Breakpoint breakpoint) {
    seek(pass_ + 1, std::move(breakpoint));
}

void Session::backToChange() {
    int pass = pass_ - 1;
    while (pass > 0 && snapshots()[pass]->changes.empty())
        --pass;
    goTo(pass);
}

void Session::compileAll() {
    compileAll_ = true;
    advance();
}

void Session::seek(int first, Breakpoint breakpoint) {
    candidate_ = first;
    breakpoint_ = std::move(breakpoint);
    advance();
}

void Session::advance() {
    if (!isOpen())
        return;
    const int count = static_cast<int>(snapshots().size());
    while (breakpoint_ && candidate_ < count &&
           !breakpoint_(candidate_ > 0 ? snapshots()[candidate_ - 1]->graph : Graph(), *snapshots()[candidate_]))
        ++candidate_;
    if (breakpoint_ && (candidate_ < count || finished())) {
        breakpoint_ = nullptr;
        show(std::min(candidate_, count - 1));
    } else if (pass_ < 0 && count > 0) {
        // Something to look at while the other passes run.
        show(0);
    }
    if (finished() || compiler_.busy() || (!breakpoint_ && !compileAll_))
        return;
    const int last = compileAll_ ? passCount() - 1 : std::min(candidate_, passCount() - 1);
    compiler_.run(tr("Compiling"), [this, compilation = compilation_, count, last](const Progress& progress) {
        return [this, batch = runBatch(*compilation, count, last, progress)] {
            job_.snapshots.insert(job_.snapshots.end(), batch.begin(), batch.end());
            advance();
            emit compiled();
        };
    });
}

void Session::show(int pass) {
    if (std::exchange(pass_, pass) == pass)
        return;
    followSelection();
    emit passChanged();
}

void Session::followSelection() {
    selection_ = visit_ >= 0 ? follow(visits_[visit_].item, snapshots(), visits_[visit_].pass, pass_) : Item();
}

void Session::select(const Item& item, int pass) {
    if (pass_ < 0)
        return;
    const Visit visit{item, pass >= 0 ? pass : pass_};
    visits_.resize(visit_ + 1);
    if (!visits_.empty() && (visits_.back().item == item || isNothing(visits_.back().item)))
        visits_.pop_back();
    visits_.push_back(visit);
    visit_ = static_cast<int>(visits_.size()) - 1;
    followSelection();
    emit selected();
}

void Session::revisit(int steps) {
    if (!canRevisit(steps))
        return;
    visit_ += steps;
    followSelection();
    emit selected();
}

void Session::setSearch(const QString& text) {
    search_ = Query(text);
    emit searchChanged();
}

} // namespace stagescope::gui

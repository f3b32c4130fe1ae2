#include "gui/session/comparer.h"

#include "common/messages.h"
#include "common/words.h"
#include "driver/targets.h"
#include "gui/session/stick_record.h"
#include "gui/session/wording.h"

#include <QFileInfo>
#include <utility>

namespace stagescope::gui {

Comparer::Comparer(Session& session, Activity& activity) : session_(session), worker_(activity) {
    connect(&session, &Session::opened, this, [this] {
        waiting_ = false;
        worker_.cancel();
        cancelled_ = false;
        publish(nullptr, {});
    });
    connect(&session, &Session::compiled, this, &Comparer::start);
    connect(&session, &Session::compilingCancelled, this, [this] {
        if (std::exchange(waiting_, false))
            noteCancelled();
    });
    connect(&worker_, &Worker::cancelled, this, &Comparer::noteCancelled);
    for (const auto change : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        connect(&watcher_, change, this, [this] {
            filesChanged_ = true;
            emit changed();
        });
}

void Comparer::watchFiles() {
    filesChanged_ = false;
    for (const QString& path : watcher_.files() + watcher_.directories())
        watcher_.removePath(path);
    const CompareFiles& files = compared_.comparison.files;
    QStringList paths{fromPath(files.expected), fromPath(files.observed), fromPath(compared_.inputs.meanImage)};
    for (const std::string& source : compared_.inputs.sources)
        paths << fromPath(source) << fromPath(source).section('=', 1);
    for (const QString& path : paths)
        if (QFileInfo::exists(path))
            watcher_.addPath(path);
}

Job Comparer::job() const {
    Job job = session_.job();
    job.options = {job.options.model, settings.inputs, settings.device, settings};
    job.options.target.name = TargetOptions().name;
    return job;
}

Job Comparer::comparedJob() const {
    Job job = session_.job();
    job.options = compared_;
    return job;
}

bool Comparer::isStale() const {
    return result_ && (filesChanged_ || settings.inputs != compared_.inputs ||
                       static_cast<const ComparisonOptions&>(settings) != compared_.comparison);
}

void Comparer::setStickRecord(const StickRecord& record) {
    record_ = record;
    recalls_ = !record.source.empty();
    stickDisagreed_ = !record.firstBad.empty();
    onStick_ = false;
}

QString Comparer::recalledOn() const {
    return result_ && recalled_ ? qs(record_.date) : QString();
}

void Comparer::noteCancelled() {
    cancelled_ = true;
    publish(nullptr, tr("The comparison was cancelled."));
}

void Comparer::compare(bool onStick) {
    worker_.cancel();
    waiting_ = session_.isOpen();
    onStick_ = onStick;
    cancelled_ = false;
    publish(nullptr, {});
    session_.compileAll();
    start();
}

void Comparer::start() {
    if (!waiting_ || !session_.finished())
        return;
    waiting_ = false;
    if (const auto& failure = session_.snapshots().back()->failure)
        return publish(nullptr,
                       tr("The network does not compile, so there is nothing to compare. %1").arg(sentence(*failure)));
    Job chosen = job();
    compared_ = chosen.options;
    watchFiles();
    if (onStick_)
        chosen.options.target.name = deviceTargetOf(settings.device);
    const auto work = [this, chosen, hooks = deviceHooks(),
                       record = recalls_ && !onStick_ ? record_ : StickRecord()](const Progress& progress) {
        auto result = std::make_shared<Comparison>(compareJob(chosen, progress, hooks));
        return [this, result, recalled = recall(record, *result)] {
            recalled_ = recalled;
            if (std::exchange(recalls_, false) && !recalled && !onStick_)
                emit recordRefused();
            conclude(result, {});
            emit finished();
        };
    };
    worker_.run(tr("Comparing"), work, [this](const QString& problem) { conclude(nullptr, problem); });
}

void Comparer::conclude(std::shared_ptr<const Comparison> result, const QString& problem) {
    if (onStick_)
        stickDisagreed_ = !result || (result->firstBad && result->firstBad->cause == Blame::Device);
    if (onStick_ && result)
        record_ = recordOf(*result);
    publish(std::move(result), problem);
    if (onStick_)
        emit leftStick();
}

void Comparer::publish(std::shared_ptr<const Comparison> result, const QString& problem) {
    byStage_.clear();
    byLayer_.clear();
    byTensor_.clear();
    result_ = std::move(result);
    problem_ = problem;
    // The last stage of a layer gives its result, unless an earlier one is the culprit.
    const auto offer = [&](const StageComparison*& slot, const StageComparison& row) {
        if (slot == nullptr || !isFirstBad(*slot))
            slot = &row;
    };
    if (result_)
        for (const StageComparison& row : result_->stages) {
            byStage_[row.stage] = &row;
            offer(byLayer_[row.layer], row);
            if (!row.sourceTensor.empty())
                offer(byTensor_[row.sourceTensor], row);
        }
    emit changed();
}

const StageComparison* Comparer::rowFor(StageRef stage) const {
    if (const auto own = byStage_.find(stage.id()); own != byStage_.end())
        return own->second;
    if (!result_ || session_.snapshots().back()->graph.stage(stage.id()))
        return nullptr;
    if (stage.outputCount() > 0)
        if (const auto same = byTensor_.find(stage.output()->sourceTensor); same != byTensor_.end())
            return same->second;
    const auto layer = byLayer_.find(stage.layer());
    return layer != byLayer_.end() ? layer->second : nullptr;
}

bool Comparer::isFirstBad(const StageComparison& row) const {
    return result_ && result_->firstBad && result_->firstBad->stage == row.stage;
}

std::optional<double> Comparer::millisecondsOf(StageId stage) const {
    const auto found = byStage_.find(stage);
    return found != byStage_.end() ? found->second->milliseconds : std::nullopt;
}

QString Comparer::deviceName() const {
    return result_ ? Words::source(result_->deviceSource) : QString();
}

DeviceSettings Comparer::deviceSettings() {
    return stagescope::deviceSettings(settings.device, deviceHooks());
}

DeviceHooks Comparer::deviceHooks() {
    const auto forward = [this](auto signal) {
        return [this, signal](const auto& news) {
            QMetaObject::invokeMethod(
                this, [this, signal, news] { (this->*signal)(news); }, Qt::QueuedConnection);
        };
    };
    return {forward(&Comparer::booted), forward(&Comparer::deviceReported)};
}

QString Comparer::toString(Blame fault) {
    switch (fault) {
    case Blame::Overflow:
        return tr("overflow");
    case Blame::Underflow:
        return tr("underflow");
    case Blame::Drift:
        return tr("drift");
    case Blame::Compiler:
        return tr("compiler fault");
    case Blame::Device:
        break;
    }
    return tr("device fault");
}

QString Comparer::toString(Health health) {
    return health == Health::Unknown ? QString() : Words::of(health);
}

} // namespace stagescope::gui

#include "gui/session/gain_predictor.h"

#include "common/messages.h"
#include "driver/gains.h"
#include "driver/targets.h"
#include "gui/session/switches.h"
#include "gui/session/wording.h"
#include "network/network.h"

#include <utility>

namespace stagescope::gui {

GainPredictor::GainPredictor(const Session& session, const Comparer& comparer, Activity& activity)
    : session_(session), comparer_(comparer), worker_(activity) {
    connect(&session, &Session::opened, this, &GainPredictor::predict);
    connect(&session, &Session::compiled, this, &GainPredictor::predict);
    connect(&worker_, &Worker::cancelled, this, &GainPredictor::changed);
    // Whoever compares an optimised blob on a stick also wants to know what it gains there.
    connect(&comparer, &Comparer::leftStick, this, [this] {
        measuresNext_ = comparer_.result() != nullptr;
        if (measuresNext_ && canMeasure())
            measure();
    });
}

bool GainPredictor::applies() const {
    return session_.model().network && isOptimizing(session_.options());
}

bool GainPredictor::canMeasure() const {
    return gains_ && !running() && session_.model().network->hasWeights &&
           !(comparer_.running() && comparer_.usesStick());
}

void GainPredictor::predict() {
    const auto last = applies() && session_.finished() ? session_.snapshots().back() : nullptr;
    if (std::exchange(subject_, last) == last)
        return;
    gains_ = nullptr;
    problem_.clear();
    measuresNext_ = false;
    worker_.cancel();
    if (last && !last->failure)
        run(tr("Compiling the plain blob"), [job = comparer_.job()](const Progress& progress) {
            std::optional<Gains> gains = gainsOf(job, progress);
            require<CompileError>(
                gains.has_value(),
                "the network compiles only with --optimize, so there is no plain blob to compare it with");
            return std::move(*gains);
        });
    emit changed();
}

void GainPredictor::measure() {
    Job job = comparer_.job();
    job.options.target.name = deviceTargetOf(comparer_.settings.device);
    problem_.clear();
    measuresNext_ = false;
    run(tr("Timing both blobs"), [job, predicted = gains_](const Progress& progress) {
        Gains gains = *predicted;
        gains.plainJob.options.inputs = job.options.inputs;
        gains.plainJob.options.target = job.options.target;
        measureOnTarget(gains, job, progress);
        return gains;
    });
    emit changed();
}

void GainPredictor::run(const QString& title, const std::function<Gains(const Progress&)>& work) {
    const auto job = [this, work](const Progress& progress) {
        return [this, found = std::make_shared<Gains>(work(progress))] {
            gains_ = found;
            if (measuresNext_ && canMeasure())
                measure();
            emit changed();
        };
    };
    worker_.run(title, job, [this](const QString& problem) {
        problem_ = problem;
        emit changed();
    });
}

QString describeGain(const Snapshot& snapshot) {
    const PassGain gain = gainOf(snapshot);
    return gain.layers == 0 ? QString()
                            : toQString(counted("≈{1} saved in {0} layer", "≈{1} saved in {0} layers", gain.layers,
                                                Wording::milliseconds(gain.savedMicroseconds / 1000).toStdString()));
}

} // namespace stagescope::gui

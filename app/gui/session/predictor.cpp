#include "gui/session/predictor.h"

#include "analysis/timing/prediction.h"

#include <utility>

namespace stagescope::gui {

Predictor::Predictor(Session& session, Activity& activity) : session_(session), worker_(activity) {
    connect(&session, &Session::opened, this, &Predictor::predict);
    connect(&session, &Session::compiled, this, &Predictor::predict);
    connect(&worker_, &Worker::cancelled, this, &Predictor::changed);
}

void Predictor::predict() {
    const auto last = session_.finished() ? session_.snapshots().back() : nullptr;
    if (std::exchange(subject_, last) == last)
        return;
    prediction_ = nullptr;
    problem_.clear();
    worker_.cancel();
    const auto conclude = [this](std::shared_ptr<const Prediction> prediction, const QString& problem) {
        prediction_ = std::move(prediction);
        problem_ = problem;
        emit changed();
    };
    if (last && !last->failure && isPredictable(last->graph))
        worker_.run(
            tr("Predicting the time"),
            [conclude, last](const Progress&) {
                return
                    [conclude, found = std::make_shared<Prediction>(predictTime(last->graph))] { conclude(found, {}); };
            },
            [conclude](const QString& problem) { conclude(nullptr, problem); });
    emit changed();
}

} // namespace stagescope::gui

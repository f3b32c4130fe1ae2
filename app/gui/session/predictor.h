#pragma once

#include "gui/session/session.h"

namespace stagescope {
struct Prediction;
}

namespace stagescope::gui {

/// Predicts how long the session's last graph would take on a device, as soon as there is one.
class Predictor : public QObject {
    Q_OBJECT
public:
    Predictor(Session& session, Activity& activity);

    /// Null until then, and for a graph that does not say enough.
    const std::shared_ptr<const Prediction>& prediction() const { return prediction_; }
    bool running() const { return worker_.busy(); }
    /// Why there is none for a graph that has its memory; otherwise empty.
    const QString& problem() const { return problem_; }

signals:
    void changed();

private:
    void predict();

    Session& session_;
    std::shared_ptr<const Snapshot> subject_;
    std::shared_ptr<const Prediction> prediction_;
    QString problem_;
    Worker worker_;
};

} // namespace stagescope::gui

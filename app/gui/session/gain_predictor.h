#pragma once

#include "gui/session/comparer.h"

namespace stagescope {
struct Gains;
}

namespace stagescope::gui {

/// Holds an optimised compilation against the plain one, as soon as all its passes have run.
class GainPredictor : public QObject {
    Q_OBJECT
public:
    GainPredictor(const Session& session, const Comparer& comparer, Activity& activity);

    /// Whether the session compiles a network, and optimises it.
    bool applies() const;
    /// Null until there are any.
    const std::shared_ptr<const Gains>& gains() const { return gains_; }
    bool running() const { return worker_.busy(); }
    /// Why there are no gains, or why the blobs could not be timed; otherwise empty.
    const QString& problem() const { return problem_; }

    /// Whether there are gains, the network has its weights, and nothing else uses the stick.
    bool canMeasure() const;
    /// Runs both blobs on the comparer's stick and input. The gains then have the measured times too.
    void measure();

signals:
    void changed();

private:
    void predict();
    void run(const QString& title, const std::function<Gains(const Progress&)>& work);

    const Session& session_;
    const Comparer& comparer_;
    std::shared_ptr<const Snapshot> subject_;
    std::shared_ptr<const Gains> gains_;
    QString problem_;
    /// Whether to time the blobs once the gains have been predicted.
    bool measuresNext_ = false;
    Worker worker_;
};

/// "≈1.2 ms saved in 14 layers"; empty for a pass that is no optimisation, or found nothing to do.
QString describeGain(const Snapshot& snapshot);

} // namespace stagescope::gui

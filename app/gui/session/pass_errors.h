#pragma once

#include "gui/session/comparer.h"
#include "gui/session/diff_choice.h"

#include <map>

namespace stagescope::gui {

/// The comparison's errors as they are after the pass on screen. For a pass before the last, that graph is simulated
/// on the same inputs, so that a fault shows from the pass that brings it in, and no earlier.
class PassErrors : public QObject {
    Q_OBJECT
public:
    PassErrors(const Session& session, const Comparer& comparer, const DiffChoice& diff, Activity& activity);

    /// Null without a comparison, and until that graph has run.
    std::shared_ptr<const Comparison> after(const Snapshot& snapshot) const;
    /// Why the graph on screen has no errors although there is a comparison; otherwise empty.
    QString absenceAfter(const Snapshot& snapshot) const;

signals:
    void changed();

private:
    /// The last of the passes after which the graph is the same as after this one; -1 if it is not the session's.
    int lastAlike(const Snapshot* snapshot) const;
    void measure();

    const Session& session_;
    const Comparer& comparer_;
    const DiffChoice& diff_;
    std::shared_ptr<const Comparison> final_;
    /// By pass; null for a graph that cannot run.
    std::map<int, std::shared_ptr<const Comparison>> results_;
    int running_ = -1;
    Worker worker_;
};

} // namespace stagescope::gui

#pragma once

#include "gui/session/comparer.h"
#include "gui/session/predictor.h"

namespace stagescope::gui {

/// What the driver finds wrong with the session's compilation, the remedies that it has tried, and how things stood
/// before the options last changed.
class Diagnosis : public QObject {
    Q_OBJECT
public:
    /// The same file under the options before these.
    struct Earlier {
        ModelOptions options;
        bool compiled = false;
        /// Null if there was none, or it was of other inputs.
        std::shared_ptr<const Comparison> comparison;
        std::optional<double> fps;
    };

    Diagnosis(const Session& session, const Comparer& comparer, const Predictor& predictor, Activity& activity);

    /// Null until all passes have run and they have been looked for. Their remedies follow later.
    const std::shared_ptr<const std::vector<Finding>>& findings() const { return findings_; }
    /// Of the comparison's first bad stage. None has been tried until they arrive.
    const Remedies& remedies() const { return remedies_; }
    bool looking() const { return finder_.busy(); }
    bool trying() const { return trier_.busy(); }
    /// Why there are no findings although all passes have run; otherwise empty.
    const QString& problem() const { return problem_; }
    /// The errors and warnings, and a comparison that differs if no finding says the same.
    int problemCount() const;
    /// Each trial compiles the network, so those for notes wait until someone looks at them.
    void tryNotesToo();

    const std::optional<Earlier>& earlier() const { return earlier_; }

signals:
    void changed();

private:
    void remember();
    void takeUp();
    void look();
    void tryAll();
    void tryFindings();

    const Session& session_;
    const Comparer& comparer_;
    const Predictor& predictor_;
    /// What the findings are of.
    std::shared_ptr<const Snapshot> snapshot_;
    std::shared_ptr<const Comparison> comparison_;
    std::shared_ptr<const std::vector<Finding>> findings_;
    Remedies remedies_;
    QString problem_;
    bool withNotes_ = false;
    std::optional<Earlier> earlier_;
    /// What will be earlier once the model opens again.
    std::optional<Earlier> present_;
    InputOptions earlierInputs_;
    Worker finder_;
    Worker trier_;
};

} // namespace stagescope::gui

#pragma once

#include "analysis/timing/measured.h"
#include "gui/plots/profile_tracks.h"
#include "gui/widgets/panel.h"

class QComboBox;

namespace stagescope::gui {

class ElidedLabel;
class Table;
class Timeline;

/// The predicted schedule of one inference, and beside it what the selected range costs.
class ProfilePanel : public Panel {
    Q_OBJECT
public:
    explicit ProfilePanel(Workspace& workspace);
    /// Shows the times of a report of OpenVINO's counters beside the predicted ones, for this compilation.
    void loadCounters(const QString& file);

protected:
    void refresh() override;

private:
    /// From the counters if they were loaded, and else from a stick.
    std::optional<MeasuredTimes> measuredTimes() const;
    void forget();
    void listCosts();
    void showCosts(TimeRange range, CostsBy grouping);
    void showSelection(bool inTable);
    void select(const Item& item);

    const Predictor& predictor_;
    Timeline* timeline_;
    ElidedLabel* total_;
    QComboBox* grouping_;
    Table* table_;
    /// What the tracks were made from. Both are null while there are none.
    std::shared_ptr<const Prediction> prediction_;
    std::shared_ptr<const Snapshot> snapshot_;
    std::shared_ptr<const std::vector<Cost>> costs_;
    std::optional<MeasuredTimes> counters_;
    std::optional<MeasuredTimes> measured_;
    Worker reader_;
    Worker plotter_;
    Worker lister_;
};

} // namespace stagescope::gui

#pragma once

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

protected:
    void refresh() override;

private:
    void listCosts();
    void showSelection();
    void select(const Item& item);

    const Forecast& forecast_;
    Timeline* timeline_;
    ElidedLabel* total_;
    QComboBox* grouping_;
    Table* table_;
    /// What the tracks were made from. Both are null while there are none.
    std::shared_ptr<const Prediction> prediction_;
    std::shared_ptr<const Snapshot> snapshot_;
    std::shared_ptr<const std::vector<Cost>> costs_;
};

} // namespace stagescope::gui

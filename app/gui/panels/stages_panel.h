#pragma once

#include "gui/widgets/panel.h"

namespace stagescope::gui {

class Table;

/// The current pass's stages that match the search, as a sortable table.
class StagesPanel : public Panel {
    Q_OBJECT
public:
    explicit StagesPanel(Workspace& workspace);

protected:
    void refresh() override;

private:
    void showSelection();

    Table* table_;
    std::shared_ptr<const std::vector<StageRef>> stages_;
};

} // namespace stagescope::gui

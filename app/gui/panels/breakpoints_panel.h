#pragma once

#include "gui/widgets/panel.h"
#include "gui/widgets/table.h"

class QLineEdit;

namespace stagescope::gui {

/// Lists the breakpoints, and adds, switches and removes them.
class BreakpointsPanel : public Panel {
    Q_OBJECT
public:
    explicit BreakpointsPanel(Workspace& workspace);

protected:
    void refresh() override;

private:
    struct Row {
        std::map<std::string, bool> Breakpoints::*list;
        std::string key;
        bool on = true;
    };

    void addSearch();
    void toggle(int row);
    void removeCurrent();

    Annotations& annotations_;
    QLineEdit* search_;
    QLabel* advice_;
    Table* table_;
    std::shared_ptr<const std::vector<Row>> rows_;
};

} // namespace stagescope::gui

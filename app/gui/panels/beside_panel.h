#pragma once

#include "gui/widgets/panel.h"

namespace stagescope {
struct StagePair;
}

namespace stagescope::gui {

class SheetView;
class Table;

/// Two compilations in words: where they part, what that comes to, and the stages that differ after the current pass.
class BesidePanel : public Panel {
    Q_OBJECT
public:
    explicit BesidePanel(Workspace& workspace);

protected:
    void refresh() override;

private:
    void invite();
    void summarise();
    void listStages();
    void showSelection();

    Beside& beside_;
    SheetView* summary_;
    QWidget* bar_;
    QLabel* count_;
    Table* table_;
    std::shared_ptr<const std::vector<StagePair>> rows_;
};

} // namespace stagescope::gui

#pragma once

#include "gui/session/history.h"
#include "gui/widgets/panel.h"

class QCheckBox;
class QComboBox;

namespace stagescope::gui {

class Table;

/// The difference between the current pass and any other as text, with old and new values and the reasons.
class ChangesPanel : public Panel {
    Q_OBJECT
public:
    explicit ChangesPanel(Workspace& workspace);

protected:
    void refresh() override;

private:
    void showChoice();
    void fill(DiffChoice::Range range);

    DiffChoice& choice_;
    QComboBox* base_;
    QCheckBox* drawn_;
    QCheckBox* withTensors_;
    Table* table_;
    std::shared_ptr<const std::vector<History::Event>> events_;
};

} // namespace stagescope::gui

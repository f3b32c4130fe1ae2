#pragma once

#include "gui/session/history.h"
#include "gui/widgets/panel.h"

class QCheckBox;
class QComboBox;

namespace stagescope::gui {

class Table;

/// The difference between the current pass and any other as text: a row for each layer, the most significant first.
class ChangesPanel : public Panel {
    Q_OBJECT
public:
    explicit ChangesPanel(Workspace& workspace);

protected:
    void refresh() override;

private:
    /// The most significant change of a layer, which stands for some more.
    struct Row : History::Event {
        int more = 0;
    };

    void showChoice();
    void fill(DiffChoice::Range range);

    DiffChoice& choice_;
    QComboBox* base_;
    QCheckBox* everything_;
    QCheckBox* addresses_;
    Table* table_;
    std::shared_ptr<const std::vector<Row>> rows_;
};

} // namespace stagescope::gui

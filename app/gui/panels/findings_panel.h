#pragma once

#include "gui/widgets/panel.h"

namespace stagescope::gui {

class SheetView;
class Table;

/// Why the network does not compile, may be wrong or is slow, each with the remedies that were tried.
class FindingsPanel : public Panel {
    Q_OBJECT
public:
    explicit FindingsPanel(Workspace& workspace);

protected:
    void refresh() override;

private:
    void list();
    void choose(int row);
    void describe(const Finding& finding);

    Diagnosis& diagnosis_;
    Table* table_;
    SheetView* details_;
    /// Those that are listed.
    std::shared_ptr<const std::vector<Finding>> findings_;
    /// Of the one that is described.
    std::vector<Fix> fixes_;
};

} // namespace stagescope::gui

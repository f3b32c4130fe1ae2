#pragma once

#include "analysis/findings.h"
#include "gui/widgets/panel.h"

namespace stagescope::gui {

class SheetView;
class Table;

/// Why the network does not compile, may be wrong or is slow, each with its remedy.
class FindingsPanel : public Panel {
    Q_OBJECT
public:
    explicit FindingsPanel(Workspace& workspace);

protected:
    void refresh() override;

private:
    void list(std::vector<Finding> findings);
    void choose(int row);
    void describe(const Finding& finding);
    void forget();
    void applyRemedy(const QString& link);

    Table* table_;
    SheetView* details_;
    /// Null until they have been looked for.
    std::shared_ptr<const std::vector<Finding>> findings_;
    /// The one that is described.
    Finding shown_;
    bool cancelled_ = false;
    Worker worker_;
};

} // namespace stagescope::gui

#pragma once

#include "gui/widgets/panel.h"
#include "gui/widgets/table.h"

namespace stagescope::gui {

/// The passes in order, with what each did. Choosing one runs the compiler as far as that.
class TimelinePanel : public Panel {
    Q_OBJECT
public:
    explicit TimelinePanel(Workspace& workspace);

protected:
    void refresh() override;

private:
    /// Null if the pass has not run.
    const Snapshot* snapshotOf(int pass) const;
    Cell nameCell(int pass) const;
    Cell countCell(int pass, ChangeKind kind) const;

    Table* table_;
};

} // namespace stagescope::gui

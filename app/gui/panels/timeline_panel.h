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
    void listPasses();
    void showCurrent();
    void choose(int row);
    void toggle(int row);
    /// Null if the pass has not run.
    const Snapshot* snapshotOf(int row) const;
    bool isOff(int row) const { return session_.passIndex(rows_[row].name) < 0; }
    Cell nameCell(int row) const;
    Cell countCell(int row, ChangeKind kind) const;
    Cell switchCell(int row) const;

    const Annotations& annotations_;
    /// Of stages and of tensors, by row and kind. Every repaint asks for them many times over.
    mutable std::map<std::pair<int, ChangeKind>, std::pair<int, int>> counts_;
    Table* table_;
    /// Those that are switched off too.
    std::vector<Pass> rows_;
    /// For each pass that has run, whether a breakpoint stops there.
    std::vector<bool> stops_;
};

} // namespace stagescope::gui

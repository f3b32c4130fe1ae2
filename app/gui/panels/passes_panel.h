#pragma once

#include "gui/panels/phases.h"
#include "gui/widgets/panel.h"
#include "gui/widgets/table.h"
#include <set>

namespace stagescope::gui {

/// The passes in order, with what each did. Those that did nothing are folded under their phase. Choosing a pass runs
/// the compiler as far as that.
class PassesPanel : public Panel {
    Q_OBJECT
public:
    explicit PassesPanel(Workspace& workspace);

protected:
    void refresh() override;

private:
    /// A pass, by its place in `passes_`, or the gain of one, or else a phase.
    struct Row {
        int pass = -1;
        int phase = -1;
        bool isGain = false;
        bool operator==(const Row&) const = default;
    };

    void listPasses();
    void listRows();
    bool isIdle(int pass) const;
    Cell phaseCell(int phase) const;
    void unfold(int row);
    void choose(int row);
    void toggle(int row);
    /// Null if the pass has not run.
    const Snapshot* snapshotOf(int index) const;
    bool isOff(int index) const { return session_.passIndex(passes_[index].name) < 0; }
    bool isWithheld(int index) const;
    Cell leadingCell(const Row& row) const;
    Cell nameCell(int index) const;
    Cell countCell(int index, ChangeKind kind) const;
    Cell switchCell(int index) const;

    const Annotations& annotations_;
    /// Of stages and of tensors, by pass and kind. Every repaint asks for them many times over.
    mutable std::map<std::pair<int, ChangeKind>, std::pair<int, int>> counts_;
    Table* table_;
    /// Those that are switched off too.
    std::vector<Pass> passes_;
    std::vector<Phase> phases_;
    std::set<int> unfolded_;
    std::vector<Row> rows_;
    /// For each pass that has run, whether a breakpoint stops there.
    std::vector<bool> stops_;
};

} // namespace stagescope::gui

#pragma once

#include "gui/widgets/panel.h"
#include "gui/widgets/sheet.h"
#include "gui/widgets/table.h"

class QStackedWidget;
class QTabBar;

namespace stagescope::gui {

class ElidedLabel;
class TaskPage;

/// The verdict, and every stage's figures from the reference, the simulator and a stick, or what they make of a
/// picture.
class ComparePanel : public Panel {
    Q_OBJECT
public:
    explicit ComparePanel(Workspace& workspace);

protected:
    void refresh() override;

private:
    Sheet verdict(const Comparison& comparison) const;
    std::vector<Column> columns(const std::shared_ptr<const Comparison>& comparison) const;
    void showSelection();
    void showResult();

    const Diagnosis& diagnosis_;
    ElidedLabel* inputs_;
    SheetView* verdict_;
    Table* table_;
    TaskPage* task_;
    QTabBar* pageTabs_;
    QStackedWidget* pages_;
    /// Whether the user has gone from the task back to the stages.
    bool prefersStages_ = false;
    std::shared_ptr<const Comparison> shown_;
};

} // namespace stagescope::gui

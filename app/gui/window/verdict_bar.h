#pragma once

#include "gui/session/verdict.h"
#include "gui/widgets/panel.h"

class QPushButton;
class QToolButton;

namespace stagescope::gui {

class ElidedLabel;

/// Above the graph: what is wrong, since which pass and by which source, the remedies that have been tried, and the
/// predicted FPS.
class VerdictBar : public Panel {
    Q_OBJECT
public:
    /// `chips` go below all that.
    VerdictBar(Workspace& workspace, QWidget* chips);

    /// All that it says, as plain text.
    QString text() const;

protected:
    void refresh() override;
    void paintEvent(QPaintEvent* event) override;

private:
    void showHeadline();
    void showSpeed();
    void showButtons();
    void followLink(const QString& link);

    Workspace& workspace_;
    VerdictSummary summary_;
    QLabel* headline_;
    ElidedLabel* source_;

    QToolButton* speed_;
    QLabel* explanation_;
    std::array<QPushButton*, 2> fixes_;
    QPushButton* settle_;
    QWidget* earlier_;
    QWidget* save_;
};

} // namespace stagescope::gui

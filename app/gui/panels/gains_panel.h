#pragma once

#include "gui/widgets/panel.h"

class QPushButton;

namespace stagescope::gui {

class Notice;
class PairedFigure;
class Table;
class Timeline;

/// The plain compilation beside the optimised one: their figures, their schedules on one axis, and where the time went.
class GainsPanel : public Panel {
    Q_OBJECT
public:
    explicit GainsPanel(Workspace& workspace);

    double shareOfHeight() const override { return 0.6; }

protected:
    void refresh() override;

private:
    void showFigures();
    void showSchedules();
    void listOptimizations();
    void showSelection(bool inTable);
    void select(const Item& item);

    const GainPredictor& predictor_;
    const Beside& beside_;
    QWidget* optimize_;
    QPushButton* graphs_;
    QWidget* measure_;
    PairedFigure* fps_;
    PairedFigure* time_;
    PairedFigure* moved_;
    PairedFigure* measured_;
    Notice* notice_;
    Timeline* timeline_;
    Table* causes_;
    Table* layers_;
    Table* optimizations_;
    /// What is shown; null while nothing is.
    std::shared_ptr<const Gains> gains_;
    /// For each row of `optimizations_`.
    std::vector<std::string> passes_;
};

} // namespace stagescope::gui

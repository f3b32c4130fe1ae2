#pragma once

#include "analysis/sweep.h"
#include "gui/widgets/panel.h"

class QPushButton;
class QSpinBox;

namespace stagescope::gui {

class Chart;

/// Predicted FPS, tiles, spills, copies and memory against the number of SHAVEs.
class SweepPanel : public Panel {
    Q_OBJECT
public:
    explicit SweepPanel(Workspace& workspace);

private:
    void refresh() override;
    void sweep();
    void followSession();
    void compileWithChosen();
    void plot(Chart& chart, double (*figure)(const SweepPoint&)) const;

    QSpinBox* extraSlices_;
    QSpinBox* shaves_;
    QPushButton* apply_;
    std::array<Chart*, 5> charts_;
    /// What the points are of, but for the share of the chip.
    ModelOptions sweptOptions_;
    /// Whether the model is being compiled again with one of their counts.
    bool trying_ = false;
    std::vector<SweepPoint> points_;
    Worker worker_;
};

} // namespace stagescope::gui

#pragma once

#include "analysis/sweep.h"
#include "gui/widgets/panel.h"

class QSpinBox;

namespace stagescope::gui {

class Chart;

/// Tiles, spills, copies and memory against the number of SHAVEs.
class SweepPanel : public Panel {
    Q_OBJECT
public:
    explicit SweepPanel(Workspace& workspace);

private:
    void refresh() override;
    void sweep();
    void plot(Chart& chart, int (*figure)(const SweepPoint&)) const;

    QSpinBox* extraSlices_;
    std::array<Chart*, 4> charts_;
    std::vector<SweepPoint> points_;
    Worker worker_;
};

} // namespace stagescope::gui

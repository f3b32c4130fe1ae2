#pragma once

#include "gui/widgets/panel.h"

namespace stagescope::gui {

class Chart;

/// Charts that need a graph whose resources are allocated.
class ResourcePanel : public Panel {
    Q_OBJECT
protected:
    explicit ResourcePanel(Workspace& workspace);

    Chart* addChart(const QString& name);
    virtual void fill(const Graph& graph) = 0;

private:
    void refresh() override;
    void highlight();

    QBoxLayout* row_;
    std::vector<Chart*> charts_;
};

/// Address against execution order, for CMX and for DDR.
class MemoryPanel : public ResourcePanel {
    Q_OBJECT
public:
    explicit MemoryPanel(Workspace& workspace);

private:
    void fill(const Graph& graph) override;

    Chart* cmx_;
    Chart* ddr_;
};

/// What each engine does, across execution order or measured time.
class ShavesPanel : public ResourcePanel {
    Q_OBJECT
public:
    explicit ShavesPanel(Workspace& workspace);

private:
    void fill(const Graph& graph) override;

    Chart* lanes_;
};

} // namespace stagescope::gui

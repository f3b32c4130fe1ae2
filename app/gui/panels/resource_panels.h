#pragma once

#include "gui/widgets/panel.h"

namespace stagescope::gui {

class Chart;
struct ChartData;

/// Charts that need a graph whose resources are allocated.
class ResourcePanel : public Panel {
    Q_OBJECT
protected:
    /// Gives the content of each chart. It runs on a worker.
    using Plotter = std::function<std::vector<ChartData>(const Graph& graph)>;

    ResourcePanel(Workspace& workspace, const QStringList& chartNames);

    virtual Plotter plotter() const = 0;

private:
    void refresh() override;
    void highlight();

    std::vector<Chart*> charts_;
    Worker worker_;
};

/// Address against execution order, for CMX and for DDR.
class MemoryPanel : public ResourcePanel {
    Q_OBJECT
public:
    explicit MemoryPanel(Workspace& workspace);

private:
    Plotter plotter() const override;
};

/// What each engine does, across execution order or measured time.
class ShavesPanel : public ResourcePanel {
    Q_OBJECT
public:
    explicit ShavesPanel(Workspace& workspace);

private:
    Plotter plotter() const override;
};

} // namespace stagescope::gui

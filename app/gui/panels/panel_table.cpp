#include "gui/panels/panel_table.h"

#include "gui/panels/beside_panel.h"
#include "gui/panels/breakpoints_panel.h"
#include "gui/panels/changes_panel.h"
#include "gui/panels/compare_panel.h"
#include "gui/panels/device_panel.h"
#include "gui/panels/findings_panel.h"
#include "gui/panels/inspector_panel.h"
#include "gui/panels/layout_panel.h"
#include "gui/panels/notes_panel.h"
#include "gui/panels/resource_panels.h"
#include "gui/panels/stages_panel.h"
#include "gui/panels/sweep_panel.h"
#include "gui/panels/tensor_panel.h"
#include "gui/panels/timeline_panel.h"

namespace stagescope::gui {
namespace {

template <typename Type>
Panel* make(Workspace& workspace) {
    return new Type(workspace);
}

} // namespace

std::vector<PanelEntry> panelTable() {
    constexpr auto kBelow = Qt::BottomDockWidgetArea;
    return {
        {"passes", Panel::tr("Passes"), Qt::LeftDockWidgetArea, make<TimelinePanel>, "window.md#passes"},
        {"breakpoints", Panel::tr("Breakpoints"), Qt::LeftDockWidgetArea, make<BreakpointsPanel>,
         "window.md#breakpoints"},
        {"inspector", Panel::tr("Inspector"), Qt::RightDockWidgetArea, make<InspectorPanel>, "window.md#the-inspector"},
        {"notes", Panel::tr("Notes"), Qt::RightDockWidgetArea, make<NotesPanel>, "projects.md#notes"},
        {"compare", Panel::tr("Compare"), kBelow, make<ComparePanel>, "comparison.md"},
        {"findings", Panel::tr("Findings"), kBelow, make<FindingsPanel>, "cli.md#findings"},
        {"changes", Panel::tr("Changes"), kBelow, make<ChangesPanel>, "graph.md#the-difference-between-two-passes"},
        {"stages", Panel::tr("Stages"), kBelow, make<StagesPanel>, "graph.md#panels"},
        {"tensor", Panel::tr("Tensor"), kBelow, make<TensorPanel>},
        {"layout", Panel::tr("Layout"), kBelow, make<LayoutPanel>, "graph.md#panels"},
        {"memory", Panel::tr("Memory"), kBelow, make<MemoryPanel>, "graph.md#panels"},
        {"shaves", Panel::tr("SHAVEs"), kBelow, make<ShavesPanel>, "graph.md#panels"},
        {"sweep", Panel::tr("Sweep"), kBelow, make<SweepPanel>, "tutorial.md#choose-a-shave-count-for-an-oak"},
        {"device", Panel::tr("Device"), kBelow, make<DevicePanel>, "stick.md"},
        {"beside", Panel::tr("Beside"), kBelow, make<BesidePanel>, "graph.md#two-compilations-side-by-side"}};
}

} // namespace stagescope::gui

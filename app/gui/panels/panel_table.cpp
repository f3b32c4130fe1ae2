#include "gui/panels/panel_table.h"

#include "gui/panels/beside_panel.h"
#include "gui/panels/breakpoints_panel.h"
#include "gui/panels/changes_panel.h"
#include "gui/panels/compare_panel.h"
#include "gui/panels/device_panel.h"
#include "gui/panels/findings_panel.h"
#include "gui/panels/gains_panel.h"
#include "gui/panels/inspector_panel.h"
#include "gui/panels/layout_panel.h"
#include "gui/panels/notes_panel.h"
#include "gui/panels/passes_panel.h"
#include "gui/panels/profile_panel.h"
#include "gui/panels/resource_panels.h"
#include "gui/panels/stages_panel.h"
#include "gui/panels/sweep_panel.h"
#include "gui/panels/tensor_panel.h"

namespace stagescope::gui {
namespace {

template <typename Type>
Panel* make(Workspace& workspace) {
    return new Type(workspace);
}

} // namespace

std::vector<PanelEntry> panelTable() {
    using enum PanelEntry::Place;
    return {
        {"passes", Panel::tr("Passes"), SideTop, make<PassesPanel>, "guide/window.md#passes"},
        {"breakpoints", Panel::tr("Breakpoints"), SideTop, make<BreakpointsPanel>, "guide/window.md#breakpoints"},
        {"inspector", Panel::tr("Inspector"), SideBottom, make<InspectorPanel>, "guide/window.md#the-inspector"},
        {"notes", Panel::tr("Notes"), SideBottom, make<NotesPanel>, "reference/projects.md#notes"},
        {"compare", Panel::tr("Compare"), Drawer, make<ComparePanel>, "reference/comparison.md#the-verdict"},
        {"findings", Panel::tr("Findings"), Drawer, make<FindingsPanel>, "reference/comparison.md#findings"},
        {"changes", Panel::tr("Changes"), Drawer, make<ChangesPanel>,
         "guide/window.md#the-difference-between-two-passes"},
        {"stages", Panel::tr("Stages"), Drawer, make<StagesPanel>},
        {"tensor", Panel::tr("Tensor"), Drawer, make<TensorPanel>},
        {"layout", Panel::tr("Layout"), Drawer, make<LayoutPanel>},
        {"memory", Panel::tr("Memory"), Drawer, make<MemoryPanel>},
        {"shaves", Panel::tr("SHAVEs"), Drawer, make<ShavesPanel>},
        {"sweep", Panel::tr("Sweep"), Drawer, make<SweepPanel>, "guide/tutorial.md#choose-a-shave-count-for-an-oak"},
        {"timeline", Panel::tr("Timeline"), Drawer, make<ProfilePanel>, "guide/window.md#the-timeline"},
        {"device", Panel::tr("Device"), Drawer, make<DevicePanel>, "guide/stick.md"},
        {"beside", Panel::tr("Beside"), Drawer, make<BesidePanel>, "guide/window.md#two-compilations-side-by-side"},
        {"gains", Panel::tr("Gains"), Drawer, make<GainsPanel>, "guide/window.md#optimising"}};
}

std::vector<PanelGroup> panelGroups() {
    return {{"problems", Panel::tr("Problems"), {"findings", "compare"}},
            {"profile", Panel::tr("Profile"), {"timeline", "gains", "sweep", "shaves", "memory"}},
            {"changes", Panel::tr("Changes"), {"changes", "beside"}},
            {"data", Panel::tr("Data"), {"tensor", "layout", "stages"}},
            {"device", Panel::tr("Device"), {"device"}}};
}

} // namespace stagescope::gui

#include "gui/panels/panel_table.h"

#include "gui/panels/changes_panel.h"
#include "gui/panels/compare_panel.h"
#include "gui/panels/device_panel.h"
#include "gui/panels/findings_panel.h"
#include "gui/panels/inspector_panel.h"
#include "gui/panels/layout_panel.h"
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
    return {{"passes", Panel::tr("Passes"), Qt::LeftDockWidgetArea, make<TimelinePanel>},
            {"inspector", Panel::tr("Inspector"), Qt::RightDockWidgetArea, make<InspectorPanel>},
            {"compare", Panel::tr("Compare"), kBelow, make<ComparePanel>},
            {"findings", Panel::tr("Findings"), kBelow, make<FindingsPanel>},
            {"changes", Panel::tr("Changes"), kBelow, make<ChangesPanel>},
            {"stages", Panel::tr("Stages"), kBelow, make<StagesPanel>},
            {"tensor", Panel::tr("Tensor"), kBelow, make<TensorPanel>},
            {"layout", Panel::tr("Layout"), kBelow, make<LayoutPanel>},
            {"memory", Panel::tr("Memory"), kBelow, make<MemoryPanel>},
            {"shaves", Panel::tr("SHAVEs"), kBelow, make<ShavesPanel>},
            {"sweep", Panel::tr("Sweep"), kBelow, make<SweepPanel>},
            {"device", Panel::tr("Device"), kBelow, make<DevicePanel>}};
}

} // namespace stagescope::gui

#include "gui/panels/inspector_lists.h"

#include "gui/panels/inspector_panel.h"
#include "gui/session/names.h"
#include "gui/session/wording.h"

namespace stagescope::gui {

Rich andMore(int count) {
    return count > 0 ? Rich::faint(InspectorPanel::tr("and %n more", nullptr, count)) : Rich();
}

Rich tensorList(const std::vector<DataRef>& tensors) {
    return listOf(tensors, [](DataRef data) {
        return data.is(DataUsage::Fake) ? Rich() : Rich::link(data) << Rich::faint(Wording::tensor(data->desc));
    });
}

Rich stageList(const std::vector<StageRef>& stages) {
    return listOf(stages, [](StageRef stage) {
        return Rich::link(relativeName(stage->name), stage.id()) + Rich::faint(' ' + qs(stage.typeName()));
    });
}

} // namespace stagescope::gui

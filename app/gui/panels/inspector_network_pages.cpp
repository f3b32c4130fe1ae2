// The inspector's pages on the model, a block and a source layer.
#include "analysis/source_findings.h"
#include "common/messages.h"
#include "gui/panels/history_sheet.h"
#include "gui/panels/inspector_lists.h"
#include "gui/panels/inspector_panel.h"
#include "gui/session/names.h"
#include "gui/session/wording.h"
#include "network/network.h"

#include <QLocale>

#include <map>
#include <set>

namespace stagescope::gui {

void InspectorPanel::describeModel(Sheet& sheet) const {
    const Graph& graph = session_.graph();
    const GraphInfo& info = graph.info();
    sheet.title(info.name.empty() ? fromPath(session_.options().file.filename()) : qs(info.name),
                Rich::faint(tr("Select a stage or an edge to inspect it.")));
    addNotes(sheet);
    addSwitches(sheet);
    sheet.section(tr("Ports"));
    // One walk for both, since on a large graph it is much of the time that a step takes.
    std::vector<DataRef> inputs;
    std::vector<DataRef> outputs;
    for (int id = 0; id < graph.dataIdLimit(); ++id)
        if (const DataRef data = graph.data(static_cast<DataId>(id));
            data && (data.is(DataUsage::Input) || data.is(DataUsage::Output)))
            (data.is(DataUsage::Input) ? inputs : outputs).push_back(data);
    sheet.row(tr("Inputs"), tensorList(inputs));
    sheet.row(tr("Outputs"), tensorList(outputs));
    sheet.row(tr("Batch"), info.batch > 1 ? QString::number(info.batch) : QString());
    sheet.section(tr("Stages"));
    std::map<StageCategory, int> counts;
    for (const StageRef stage : graph.stages())
        ++counts[stage.category()];
    for (const auto& [engine, count] : counts)
        sheet.row(Wording::engine(engine), QLocale().toString(count));
    sheet.section(tr("Resources"));
    sheet.row(tr("Blob version"), qs(blobVersionOf(graph)));
    sheet.row(tr("SHAVEs"), QString::number(info.resources.shaves));
    sheet.row(tr("CMX slices"), QString::number(info.resources.cmxSlices));
    if (info.memory) {
        sheet.row(tr("Constants"), Wording::bytes(info.memory->blob));
        sheet.row(tr("DDR scratch"), Wording::bytes(info.memory->bss));
    }
}

void InspectorPanel::describeLayer(Sheet& sheet, const SourceLayer& layer) const {
    const Layer* source = nullptr;
    if (const auto& network = session_.model().network)
        for (const LayerId id : network->layers())
            if (network->layer(id).name == layer.name)
                source = &network->layer(id);
    const std::vector<StageRef> stages = stagesOf(layer, session_.graph());
    sheet.title(qs(layer.name), source != nullptr ? tr("Source layer · %1").arg(qs(source->type)) : tr("Source layer"));
    if (stages.empty())
        sheet.paragraph(tr("It has no stage after this pass."));
    addNotes(sheet);
    HistorySheet(sheet, session_).addDecisions();
    sheet.section(tr("Stages"));
    sheet.paragraph(hardwareLink());
    sheet.paragraph(stageList(stages));
    if (source != nullptr) {
        sheet.section(tr("In the model file"));
        for (const auto& [name, value] : source->attributes.all())
            sheet.row(qs(name), qs(value));
    }
}

void InspectorPanel::describeBlock(Sheet& sheet, const LayerBlock& block) const {
    sheet.title(qs(block.name), tr("A block. Enter opens it."));
    std::vector<StageRef> firstOfLayer = stagesOf(block, session_.graph());
    std::set<std::string_view> seen;
    std::erase_if(firstOfLayer, [&](StageRef stage) { return !seen.insert(layerOrNameOf(stage)).second; });
    sheet.section(tr("Layers"));
    sheet.paragraph(listOf(firstOfLayer, [](StageRef stage) {
        return stage.layer().empty() ? Rich::link(stage) : Rich::link(qs(stage.layer()), SourceLayer{stage.layer()});
    }));
}

} // namespace stagescope::gui

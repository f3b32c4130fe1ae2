#include "gui/panels/inspector_panel.h"

#include "analysis/source_findings.h"
#include "analysis/timing/prediction.h"
#include "blob/blob_map.h"
#include "common/messages.h"
#include "gui/panels/choices_dialog.h"
#include "gui/panels/history_sheet.h"
#include "gui/panels/notes_panel.h"
#include "gui/session/names.h"
#include "gui/session/operation.h"
#include "gui/session/switches.h"
#include "gui/session/wording.h"
#include "gui/widgets/theme.h"
#include "network/network.h"
#include "stages/stage_type.h"

#include <QBoxLayout>
#include <QLocale>

#include <cmath>
#include <map>
#include <set>
#include <span>
#include <utility>

namespace stagescope::gui {
namespace {

/// A concatenation of tiles can have a thousand inputs, and a page that long is slow and of no use.
constexpr int kLongestList = 60;
constexpr int kMostParameters = 400;
constexpr int kMostLeadingParameters = 40;
/// The id of a link, which the name of a layer follows.
const QString kSwitchHardware = "hardware:";

Rich andMore(int count) {
    return count > 0 ? Rich::faint(InspectorPanel::tr("and %n more", nullptr, count)) : Rich();
}

template <typename Range, typename Describe>
Rich listOf(const Range& range, Describe describe) {
    Rich lines;
    int count = 0;
    for (const auto& element : range)
        if (++count <= kLongestList)
            lines << describe(element);
    return lines << andMore(count - kLongestList);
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

/// Each group of fields, such as a hardware descriptor, gets a heading of its own. Groups are long, and so are asked
/// for apart from the other parameters.
void addParameters(Sheet& sheet, StageRef stage, bool groups) {
    std::vector<Property> parameters = parametersOf(stage);
    std::erase_if(parameters, [&](const Property& p) { return (p.name.find("].") != std::string::npos) != groups; });
    const int count = static_cast<int>(parameters.size());
    const int most = groups ? kMostParameters : kMostLeadingParameters;
    QString heading;
    for (const Property& parameter : std::span(parameters).first(std::min(count, most))) {
        const QString name = qs(parameter.name);
        const qsizetype groupEnd = name.indexOf("].");
        if (const QString group = name.left(groupEnd + 1); std::exchange(heading, group) != group)
            sheet.section(group);
        sheet.row(groupEnd < 0 ? name : name.mid(groupEnd + 2), qs(parameter.value));
    }
    sheet.paragraph(andMore(count - most));
}

QString stridesOf(DataRef data) {
    const DimValues strides = data.strides();
    QStringList bytes;
    for (const Dim dim : data.order().dims())
        bytes.prepend(QString::number(strides.get(dim, 0)));
    return bytes.join(' ');
}

void addPorts(Sheet& sheet, StageRef stage) {
    sheet.section(InspectorPanel::tr("Ports"));
    const QStringList titles{{}, InspectorPanel::tr("Dims, order and strides"), InspectorPanel::tr("Location")};
    int unlisted = 0;
    for (const auto& [label, tensors] : {std::pair(InspectorPanel::tr("in %1"), stage.inputs()),
                                         {InspectorPanel::tr("out %1"), stage.outputs()},
                                         {InspectorPanel::tr("scratch %1"), stage.scratch()}})
        for (int port = 0; port < std::ssize(tensors); ++port) {
            const DataRef data = tensors[port];
            if (data.is(DataUsage::Fake) || (port >= kLongestList && ++unlisted > 0))
                continue;
            const Location location = data->placement.location;
            sheet.cells(titles, {Rich::link(label.arg(port), data.id()) + QString(QChar::Nbsp),
                                 Rich(Wording::tensor(data->desc)) << Rich::faint(stridesOf(data)),
                                 location == Location::None ? Rich(QString(isInCmx(data) ? "CMX" : "DDR"))
                                                            : Rich(Wording::location(location)) << Rich::faint(
                                                                  '+' + QString::number(data->placement.offset))});
        }
    sheet.paragraph(andMore(unlisted));
}

void addShapeEdges(Sheet& sheet, DataRef data) {
    sheet.section(InspectorPanel::tr("Shape at run time"));
    if (const auto& edge = data->shapeEdge) {
        sheet.paragraph(Rich(InspectorPanel::tr("Its sizes depend on the input. The device reads them from %1."))
                            .arg(Rich::link(data.shapeHolder())));
        sheet.paragraph(edge->notation == ShapeEdge::Notation::Network
                            ? InspectorPanel::tr("They are listed there in the order of the network's axes.")
                            : InspectorPanel::tr("They are listed there in the order of memory, the innermost first."));
    }
    if (!data->shaped.empty())
        sheet.paragraph(Rich(InspectorPanel::tr("It holds the sizes of these tensors, whose stages wait for it:"))
                        << tensorList(data.shaped()));
}

QString range(double low, double high) {
    return std::isnan(low) ? QString() : Wording::number(low) + " … " + Wording::number(high);
}

} // namespace

InspectorPanel::InspectorPanel(Workspace& workspace)
    : Panel(workspace), annotations_(workspace.annotations), errors_(workspace.errors), predictor_(workspace.predictor),
      view_(new SheetView(session_, tr("Inspector"))), worker_(workspace.activity) {
    content()->addWidget(view_);
    setFocusProxy(view_);
    refreshOn(session_, &Session::passChanged, &Session::selected);
    refreshOn(comparer_, &Comparer::changed);
    refreshOn(errors_, &PassErrors::changed);
    refreshOn(predictor_, &Predictor::changed);
    refreshOn(annotations_, &Annotations::notesChanged);
    connect(&session_, &Session::compiled, this, [this] {
        if (session_.finished())
            invalidate();
    });
    connect(&session_, &Session::opened, this, [this] {
        worker_.cancel();
        blobMap_ = nullptr;
    });
    connect(view_, &SheetView::commandRequested, this, &InspectorPanel::followLink);
}

void InspectorPanel::followLink(const QString& id) {
    if (id.startsWith(HistorySheet::kSwitchPass))
        emit reopenRequested(
            withPassSwitched(session_.options(), id.mid(HistorySheet::kSwitchPass.size()).toStdString()));
    else if (id.startsWith(kSwitchHardware))
        emit reopenRequested(withHardwareSwitched(session_.options(), id.mid(kSwitchHardware.size()).toStdString()));
    else if (id == HistorySheet::kChoose)
        editChoices();
    else if (id != HistorySheet::kMapBlob)
        emit commandRequested(id);
    else
        worker_.run(tr("Writing the blob"), [this, last = session_.snapshots().back()](const Progress&) {
            return [this, map = std::make_shared<BlobMap>(mapBlob(last->graph))] {
                blobMap_ = map;
                invalidate();
            };
        });
}

void InspectorPanel::editChoices() {
    auto* dialog = new ChoicesDialog(session_, layerOf(session_.selection(), session_.graph()), this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { emit reopenRequested(dialog->options()); });
    dialog->open();
}

void InspectorPanel::refresh() {
    if (session_.pass() < 0)
        return showHint(tr("Select a stage or a tensor in the graph to see it here."));
    Sheet sheet;
    const Item& item = session_.selection();
    if (const StageRef stage = stageOf(item, session_.graph()))
        describeStage(sheet, stage);
    else if (const DataRef data = dataOf(item, session_.graph()))
        describeTensor(sheet, data);
    else if (const auto* layer = std::get_if<SourceLayer>(&item))
        describeLayer(sheet, *layer);
    else if (const auto* block = std::get_if<LayerBlock>(&item))
        describeBlock(sheet, *block);
    else
        describeModel(sheet);
    view_->setSheet(sheet);
}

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

void InspectorPanel::describeStage(Sheet& sheet, StageRef stage) const {
    const bool isPart = !stage.layer().empty() && stage->name.find('@') != std::string::npos;
    sheet.title(isPart ? Rich(qs(stage.layer())) + Rich::faint(" · " + relativeName(stage->name)) : qs(stage->name),
                qs(stage.typeName()) + " · " + Wording::engine(stage.category()));
    addNotes(sheet);
    sheet.section(tr("Parameters"));
    sheet.row(tr("Does"), operationOf(stage) != qs(stage.typeName()) ? operationOf(stage) : QString());
    if (stage.category() != StageCategory::Source && stage.category() != StageCategory::Special) {
        const QString need = Wording::need(shaveNeed(stage));
        sheet.row(tr("SHAVEs"), session_.graph().info().memory || stage->shaves > 0
                                    ? tr("%1 (%2)").arg(stage->shaves).arg(need)
                                    : tr("not allocated yet (%1)").arg(need));
    }
    if (const auto& prediction = predictor_.prediction(); prediction && session_.graph().info().memory)
        if (const StageTime* time = prediction->find(stage.id()))
            sheet.row(tr("Predicted time"), Rich(Wording::milliseconds(time->duration / 1000))
                                                << Rich::faint(sentence(describe(time->cause))));
    addParameters(sheet, stage, false);
    addPorts(sheet, stage);
    addCause(sheet, *stage->created);
    HistorySheet(sheet, session_).addDecisions();
    addComparison(sheet, stage);
    sheet.section(tr("Stage"));
    sheet.paragraph(hardwareLink());
    sheet.row(tr("Full name"), isPart ? qs(stage->name) : QString());
    sheet.row(tr("Source layer"), listOf(stage->origin->layers, [](const std::string& layer) {
                  return Rich::link(qs(layer), SourceLayer{layer});
              }));
    if (const StageRef beside = stage.host() ? stage.host() : stage.injected())
        sheet.row(tr("Runs beside"), stageList({beside}));
    sheet.row(tr("Waits for a shape from"),
              listOf(stage->awaited, [&](StageId writer) { return Rich::link(stage.graph().stage(writer)); }));
    addHistory(sheet);
    addParameters(sheet, stage, true);
}

void InspectorPanel::describeTensor(Sheet& sheet, DataRef data) const {
    sheet.title(qs(data->name), tr("Tensor · %1").arg(qs(toString(data->usage))));
    sheet.paragraph(Rich::commandLink(tr("Values"), "panel.tensor") + QString(" · ") +
                    Rich::commandLink(tr("Layout in memory"), "panel.layout"));
    sheet.section(tr("Tensor"));
    sheet.row(tr("Type"), qs(deviceTypeName(data->desc.type)));
    sheet.row(data->shapeEdge ? tr("At most") : tr("Shape"), Wording::shape(data->desc.shape()));
    sheet.row(tr("In memory"), Wording::dims(data->desc, data.strides()) + ' ' + qs(toString(data.order())));
    sheet.row(tr("Strides"), qs(toString(data.strides())));
    sheet.row(tr("Size"), Wording::bytes(data.byteSize()));
    if (data->placement.location == Location::None) {
        sheet.row(tr("Location"), tr("%1, not allocated yet").arg(qs(toString(data.root()->memory))));
    } else {
        sheet.row(tr("Location"), Wording::location(data->placement.location));
        sheet.row(tr("Offset"), QLocale().toString(data->placement.offset));
    }
    sheet.row(tr("View of"), Rich::link(data.parent()));
    sheet.row(tr("Its views"), listOf(data.children(), [](DataRef child) { return Rich::link(child); }));
    sheet.row(tr("Producer"), data.producer() ? stageList({data.producer()}) : Rich());
    sheet.row(tr("Consumers"), stageList(data.consumers()));
    addShapeEdges(sheet, data);
    addCause(sheet, *data->created);
    if (data.producer())
        addComparison(sheet, data.producer());
    addHistory(sheet);
}

void InspectorPanel::addCause(Sheet& sheet, const Cause& cause) const {
    sheet.section(tr("Made by"));
    sheet.paragraph(HistorySheet(sheet, session_).passLinks(cause.pass) << sentence(cause.reason));
}

void InspectorPanel::addComparison(Sheet& sheet, StageRef stage) const {
    const auto comparison = errors_.after(*session_.snapshot());
    const StageComparison* row = comparison ? comparison->find(stage.id()) : nullptr;
    if (row == nullptr || row->health == Health::Unknown)
        return;
    sheet.section(tr("Simulator against reference"));
    const Metrics& metrics = row->simulator;
    const bool culprit = comparison->firstBad && comparison->firstBad->stage == stage.id();
    const QString verdict = culprit ? Comparer::toString(comparison->firstBad->cause) : Comparer::toString(row->health);

    sheet.row(tr("Error"), Rich::coloured(Wording::error(metrics.error) + " · " + verdict,
                                          culprit || row->health == Health::Bad ? theme().bad : theme().text));
    sheet.row(tr("Own error"), std::isnan(row->ownError) ? QString() : Wording::error(row->ownError));
    sheet.row(tr("Reference"), range(metrics.trustedMin, metrics.trustedMax));
    sheet.row(tr("Simulator"), range(metrics.min, metrics.max));
    if (const double headroom = metrics.headroom(); std::isfinite(headroom))
        sheet.row(tr("Headroom"), tr("%1× to 65504").arg(headroom, 0, 'g', headroom < 1 ? 2 : 6));
    for (const auto& [label, count] : {std::pair(tr("Infinite"), metrics.infinities),
                                       {tr("NaN"), metrics.nans},
                                       {tr("Subnormal"), metrics.subnormals},
                                       {tr("Lost to zero"), metrics.lostToZero}})
        if (count > 0)
            sheet.row(label, tr("%L1 of %L2").arg(count).arg(metrics.count));
    sheet.section(tr("On the %1").arg(comparer_.deviceName()));
    if (row->device) {
        sheet.row(tr("Error"), tr("%1 against the simulator").arg(Wording::error(row->device->error)));
        sheet.row(tr("Range"), range(row->device->min, row->device->max));
    }
    sheet.row(tr("Time"), row->milliseconds ? Wording::milliseconds(*row->milliseconds) : QString());
}

void InspectorPanel::addHistory(Sheet& sheet) const {
    HistorySheet history(sheet, session_);
    history.addEvents();
    history.addPlaceInBlob(blobMap_.get());
}

void InspectorPanel::addNotes(Sheet& sheet) const {
    sheet.section(tr("Your notes"));
    for (const NoteSubject& subject : NotesPanel::subjectsOf(session_.selection(), session_.graph()))
        if (subject.kind != NoteSubject::Kind::Project || isNothing(session_.selection()))
            sheet.paragraph(annotations_.noteOn(subject));
}

void InspectorPanel::addSwitches(Sheet& sheet) const {
    const CompileOptions& options = session_.options().compile;
    const auto line = [](const QString& what, const QString& link) {
        return Rich(what + " (") + Rich::commandLink(tr("switch on"), link) + QString(")");
    };
    sheet.section(tr("Switched off"));
    for (const std::string& pass : options.skippedPasses)
        sheet.paragraph(line(qs(pass), HistorySheet::kSwitchPass + qs(pass)));
    if (options.hardwareWhiteList.empty())
        for (const std::string& layer : options.hardwareBlackList)
            sheet.paragraph(line(tr("Hardware for %1").arg(qs(layer)), kSwitchHardware + qs(layer)));
}

Rich InspectorPanel::hardwareLink() const {
    const std::string name = hardwareNameOf(session_.selection(), session_);
    if (name.empty())
        return {};
    const bool on = session_.options().compile.listsAllowHardware(name);
    return Rich::commandLink(on ? tr("Switch hardware off for this layer")
                                : tr("Switch hardware on again for this layer"),
                             kSwitchHardware + qs(name));
}

} // namespace stagescope::gui

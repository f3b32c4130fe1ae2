// The inspector's pages on a stage and a tensor.
#include "analysis/timing/prediction.h"
#include "gui/panels/history_sheet.h"
#include "gui/panels/inspector_lists.h"
#include "gui/panels/inspector_panel.h"
#include "gui/session/names.h"
#include "gui/session/operation.h"
#include "gui/session/wording.h"
#include "gui/widgets/theme.h"
#include "stages/stage_type.h"

#include <QLocale>

#include <cmath>
#include <span>
#include <utility>

namespace stagescope::gui {
namespace {

constexpr int kMostParameters = 400;
constexpr int kMostLeadingParameters = 40;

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

} // namespace stagescope::gui

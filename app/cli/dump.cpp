#include "analysis/source_findings.h"

#include "cli/console.h"
#include "cli/drawing.h"
#include "cli/opened_file.h"
#include "common/messages.h"

#include <QCommandLineParser>
#include <QJsonArray>

namespace stagescope::cli {
namespace {

template <typename Id>
QJsonValue jsonId(Id id) {
    return id == Id::None ? QJsonValue() : QJsonValue(static_cast<int>(id));
}

QJsonArray jsonIds(const std::vector<DataId>& ids) {
    QJsonArray array;
    for (const DataId id : ids)
        array.append(jsonId(id));
    return array;
}

QJsonObject toJson(StageRef stage) {
    QJsonObject parameters;
    for (const Property& property : parametersOf(stage))
        parameters[text(property.name)] = text(property.value);
    const Cause created = stage->created ? *stage->created : Cause();
    return {{"id", jsonId(stage.id())},
            {"name", text(stage->name)},
            {"type", text(stage.typeName())},
            {"category", text(toString(stage.category()))},
            {"layer", jsonOrNull(text(stage.layer()))},
            {"shaves", stage->shaves},
            {"inputs", jsonIds(stage->inputs)},
            {"outputs", jsonIds(stage->outputs)},
            {"scratch", jsonIds(stage->scratch)},
            {"host", jsonId(stage->host)},
            {"parameters", parameters},
            {"pass", jsonOrNull(text(created.pass))},
            {"reason", jsonOrNull(toQString(created.reason))}};
}

QJsonObject toJson(DataRef data) {
    QJsonArray dims;
    QJsonArray strides;
    QString axes;
    for (const Dim axis : data->desc.axes()) {
        axes += text(toString(axis));
        dims.append(data.dim(axis));
        strides.append(data.strides()[axis]);
    }
    const bool placed = data->placement.location != Location::None;
    return {{"id", jsonId(data.id())},
            {"name", text(data->name)},
            {"usage", text(toString(data->usage))},
            {"type", text(deviceTypeName(data->desc.type))},
            {"axes", axes},
            {"dims", dims},
            {"order", text(toString(data.order()))},
            {"strides", strides},
            {"location", placed ? QJsonValue(text(toString(data->placement.location))) : QJsonValue()},
            {"offset", placed ? QJsonValue(data->placement.offset) : QJsonValue()},
            {"parent", jsonId(data.parent().id())},
            {"source_tensor", jsonOrNull(text(data->sourceTensor))}};
}

QJsonValue headerOf(const Graph& graph) {
    const GraphInfo& info = graph.info();
    const std::string version = blobVersionOf(graph);
    if (version.empty() || !info.memory)
        return {};
    return QJsonObject{{"version", text(version)},
                       {"shaves", info.resources.shaves},
                       {"cmx_slices", info.resources.cmxSlices},
                       {"input_bytes", info.memory->input},
                       {"output_bytes", info.memory->output},
                       {"constant_bytes", info.memory->blob},
                       {"ddr_bytes", info.memory->bss}};
}

QJsonObject toJson(const Snapshot& snapshot) {
    QJsonArray stages;
    for (const StageRef stage : snapshot.graph.stages())
        stages.append(toJson(stage));
    QJsonArray data;
    for (const DataRef each : snapshot.graph.allData())
        data.append(toJson(each));
    return {{"pass", text(snapshot.pass)},
            {"batch", snapshot.graph.info().batch},
            {"blob", headerOf(snapshot.graph)},
            {"stages", stages},
            {"data", data}};
}

QString toLine(const char* side, DataRef data) {
    std::string line = std::string("    ") + side + " #" + std::to_string(static_cast<int>(data.id())) + " ";
    if (data.is(DataUsage::Fake))
        return text(line + "fake");
    line += data->name + ": " + std::string(toString(data->usage)) + " " + toString(data->desc) + ", strides " +
            toString(data.strides());
    if (const Placement& place = data->placement; place.location != Location::None)
        line += ", " + std::string(toString(place.location)) + "+" + std::to_string(place.offset);
    if (data.parent())
        line += ", inside #" + std::to_string(static_cast<int>(data.parent().id()));
    return text(line);
}

QStringList toLines(StageRef stage) {
    QString heading = QString("%1 %2 #%3 %4")
                          .arg(QString::number(stage.index()), text(stage.typeName()),
                               QString::number(static_cast<int>(stage.id())), text(stage->name));
    if (!stage.layer().empty())
        heading += ", layer " + text(stage.layer());
    if (stage->shaves > 0)
        heading += QString(", %1 SHAVEs").arg(stage->shaves);
    if (stage.host())
        heading += ", beside " + text(stage.host()->name);
    QStringList lines{heading};
    for (const auto& [side, ports] :
         {std::pair("in ", stage.inputs()), std::pair("out", stage.outputs()), std::pair("tmp", stage.scratch())})
        for (const DataRef data : ports)
            lines << toLine(side, data);
    QStringList parameters;
    for (const Property& property : parametersOf(stage))
        parameters << text(property.name + "=" + property.value);
    if (!parameters.empty())
        lines << "    " + parameters.join(' ');
    if (stage->created)
        lines << "    " + text(stage->created->pass) + ": " + toQString(stage->created->reason);
    return lines;
}

QStringList toLines(const Graph& graph) {
    QStringList lines;
    for (const StageRef stage : graph.stages())
        lines << toLines(stage);
    return lines;
}

} // namespace

Status dumpCommand(const Invocation& invocation) {
    const QCommandLineParser& parser = invocation.parser;
    const QString format = parser.isSet("format") ? parser.value("format") : parser.isSet("json") ? "json" : "text";
    require<InputError>(QStringList{"json", "text", "dot", "svg"}.contains(format),
                        "--format takes json, text, dot or svg, not \"{0}\"", format.toStdString());
    const ModelOptions& options = invocation.options.model;
    const Snapshots snapshots =
        OpenedFile(invocation.options, OpenedFile::Use::Structure).compile(parser.value("after"));
    const Graph& graph = snapshots.back()->graph;
    describeSource(*snapshots.back());
    if (format == "json")
        printJson(toJson(*snapshots.back()));
    else if (format == "text")
        printLines(toLines(graph));
    else
        print(format == "dot" ? toDot(graph) : toSvg(graph));
    return reportFailure(options.file, snapshots);
}

} // namespace stagescope::cli

#include "cli/console.h"
#include "cli/drawing.h"
#include "cli/opened_file.h"
#include "common/messages.h"
#include "driver/json.h"

#include <QCommandLineParser>

namespace stagescope::cli {
namespace {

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
    if (const DataRef holder = data.shapeHolder())
        line += ", at most; shape in #" + std::to_string(static_cast<int>(holder.id()));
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
    for (const StageId awaited : stage->awaited)
        heading += QString(", after #%1").arg(static_cast<int>(awaited));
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
    const Job job = compileFile(invocation, Purpose::Structure);
    const Snapshots& snapshots = job.snapshots;
    const Graph& graph = snapshots.back()->graph;
    describeSource(*snapshots.back());
    if (format == "json")
        printJson(toJson(*snapshots.back()));
    else if (format == "text")
        printLines(toLines(graph));
    else
        print(format == "dot" ? toDot(graph) : toSvg(graph));
    return reportFailure(job);
}

} // namespace stagescope::cli

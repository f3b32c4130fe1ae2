#include "analysis/sweep.h"

#include "cli/console.h"
#include "cli/opened_file.h"
#include "common/messages.h"
#include "common/terminal.h"
#include "core/arithmetic.h"

#include <QCommandLineParser>
#include <QJsonArray>

namespace stagescope::cli {
namespace {

QJsonObject toJson(const SweepPoint& point) {
    return {{"shaves", point.shaves},
            {"cmx_slices", point.cmxSlices},
            {"hardware_stages", point.hardwareStages},
            {"spills", point.spills},
            {"copies", point.copies},
            {"cmx_bytes", point.memory.cmx},
            {"ddr_bytes", point.memory.bss},
            {"failure", point.failure ? QJsonValue(toQString(*point.failure)) : QJsonValue()}};
}

QStringList toRow(const SweepPoint& point) {
    QStringList row;
    for (const int number : {point.shaves, point.cmxSlices, point.hardwareStages, point.spills, point.copies,
                             divideUp(point.memory.cmx, 1024), divideUp(point.memory.bss, 1024)})
        row << QString::number(number);
    return row << (point.failure ? linesOf(*point.failure).join(' ') : QString());
}

} // namespace

Status sweepCommand(const Invocation& invocation) {
    const QCommandLineParser& parser = invocation.parser;
    bool isNumber = false;
    const int extraSlices = parser.value("extra-slices").toInt(&isNumber);
    require<InputError>(isNumber, "--extra-slices takes a whole number, not \"{0}\"",
                        parser.value("extra-slices").toStdString());
    const Job job = openFile(invocation, Use::Structure);
    const Model& model = job.model;
    require<InputError>(model.network != nullptr, "sweep needs the network's IR: a blob is compiled already");

    QJsonArray json;
    std::vector<QStringList> rows{{Cli::tr("SHAVEs"),
                                   Cli::tr("slices"),
                                   Cli::tr("hardware stages"),
                                   Cli::tr("spills"),
                                   Cli::tr("copies"),
                                   Cli::tr("CMX KiB"),
                                   Cli::tr("DDR KiB"),
                                   {}}};
    bool compiles = false;
    for (const SweepPoint& point :
         sweepResources(model.network, job.options.model.compile, extraSlices, consoleProgress())) {
        json.append(toJson(point));
        rows.push_back(toRow(point));
        compiles |= !point.failure;
    }
    if (parser.isSet("json"))
        printJson(QJsonObject{{"sweep", json}});
    else
        printTable(rows);
    return compiles ? Status::Fine : Status::Failed;
}

} // namespace stagescope::cli

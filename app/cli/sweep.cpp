#include "cli/console.h"
#include "cli/opened_file.h"
#include "common/messages.h"
#include "common/terminal.h"
#include "core/arithmetic.h"
#include "driver/profiling.h"

#include <QCommandLineParser>

namespace stagescope::cli {
namespace {

QStringList toRow(const SweepPoint& point) {
    QStringList row{QString::number(point.shaves), QString::number(point.cmxSlices), QString::number(point.streams)};
    for (const double predicted : {point.fps, point.latencyMs})
        row << (point.failure ? "-" : QString::number(rounded(predicted)));
    for (const int number : {point.hardwareStages, point.spills, point.copies, divideUp(point.memory.cmx, 1024),
                             divideUp(point.memory.bss, 1024)})
        row << QString::number(number);
    return row << (point.failure ? linesOf(*point.failure).join(' ') : QString());
}

void printPoints(const std::vector<SweepPoint>& points) {
    std::vector<QStringList> rows{{Cli::tr("SHAVEs"), Cli::tr("slices"), Cli::tr("streams"), Cli::tr("predicted FPS"),
                                   Cli::tr("predicted ms"), Cli::tr("hardware stages"), Cli::tr("spills"),
                                   Cli::tr("copies"), Cli::tr("CMX KiB"), Cli::tr("DDR KiB"), QString()}};
    std::ranges::transform(points, std::back_inserter(rows), toRow);
    printTable(rows);
    if (const SweepPoint* best = recommendedOf(points))
        printLines({Cli::tr("Recommended: %1, for a predicted %2 FPS (%3 to %4).")
                        .arg(QString("--shaves %1 --cmx-slices %2 --streams %3")
                                 .arg(best->shaves)
                                 .arg(best->cmxSlices)
                                 .arg(best->streams))
                        .arg(rounded(best->fps))
                        .arg(rounded(best->fpsLow))
                        .arg(rounded(best->fpsHigh))});
}

} // namespace

Status sweepCommand(const Invocation& invocation) {
    const QCommandLineParser& parser = invocation.parser;
    bool isNumber = false;
    const int extraSlices = parser.value("extra-slices").toInt(&isNumber);
    require<InputError>(isNumber, "--extra-slices takes a whole number, not \"{0}\"",
                        parser.value("extra-slices").toStdString());
    const Job job = openFile(invocation, Purpose::Structure);
    const Model& model = job.model;
    require<InputError>(model.network != nullptr, "sweep needs the network's IR: a blob is compiled already");

    const std::vector<SweepPoint> points =
        sweepResources(model.network, job.options.model.compile, extraSlices, consoleProgress());
    if (parser.isSet("json"))
        printJson(toJson(points));
    else
        printPoints(points);
    return recommendedOf(points) != nullptr ? Status::Fine : Status::Failed;
}

} // namespace stagescope::cli

#include "driver/self_test/self_test.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "common/messages.h"
#include "common/plugins.h"
#include "common/terminal.h"
#include "common/words.h"
#include "core/files.h"
#include "core/output_files.h"
#include "driver/targets.h"

#include <QCommandLineParser>

#include <cmath>

namespace stagescope::cli {
namespace {

using self_test::Outcome;
using self_test::ProbeResult;
using self_test::Report;
using self_test::Topic;

QStringList rowOf(const ProbeResult& probe) {
    const QString answer = toQString(probe.deviceAnswer), expected = toQString(probe.modelAnswer);
    if (probe.outcome == Outcome::Agrees)
        return {text(probe.id), Cli::tr("agrees"), answer};
    if (probe.outcome == Outcome::Failed)
        return {text(probe.id), Cli::tr("FAILED"), toQString(probe.remark)};
    return {text(probe.id), Cli::tr("DIFFERS"),
            answer == expected ? toQString(probe.remark) : Cli::tr("%1; in the model %2").arg(answer, expected)};
}

/// Those of the last probe; the file has the others.
void printPrices(const Report& report) {
    const auto probe =
        std::ranges::find(report.probes.rbegin(), report.probes.rend(), Topic::Price, &ProbeResult::topic);
    if (probe == report.probes.rend() || probe->stages.empty())
        return;
    std::vector<QStringList> rows{
        {Cli::tr("measured ms"), Cli::tr("predicted ms"), Cli::tr("stage"), Cli::tr("layer")}};
    for (const self_test::StageResult& stage : probe->stages)
        if (std::isfinite(stage.measured) && stage.type != "Copy")
            rows.push_back({QString::number(stage.measured / 1000, 'f', 3),
                            QString::number(stage.predicted / 1000, 'f', 3), text(stage.type), text(stage.layer)});
    printLines(
        {QString(), Cli::tr("Times in %1, on the %2:").arg(text(probe->id), Words::source(report.device.source))});
    printTable(rows);
}

void printText(const Report& report) {
    std::vector<QStringList> rows{{Cli::tr("probe"), Cli::tr("against the model"), Cli::tr("on the stick")}};
    for (const ProbeResult& probe : report.probes)
        rows.push_back(rowOf(probe));
    printTable(rows);
    printPrices(report);
    printLines({QString(), Cli::tr("Probes on the %1: %2 agree with the model, %3 differ, %4 failed.")
                               .arg(Words::source(report.device.source))
                               .arg(report.count(Outcome::Agrees))
                               .arg(report.count(Outcome::Differs))
                               .arg(report.count(Outcome::Failed))});
}

} // namespace

Status selfTestCommand(const Invocation& invocation) {
    const QCommandLineParser& parser = invocation.parser;
    const QString output = parser.isSet("o") ? parser.value("o") : "stagescope-self-test.json";
    expectOutputFree(toPath(output), true);
    // A draft that is never committed shows, before the stick's minute is spent, whether the file can be written.
    OutputFiles().add(toPath(output), "");
    const TargetOptions& target = invocation.options.target;
    const auto device = Plugins::installed().makeTarget(deviceTargetOf(target), deviceSettings(target));
    const Report report = runProbes(*device, self_test::allProbes(), consoleProgress());

    Json json{{"stagescope", QCoreApplication::applicationVersion().toStdString()}};
    json.update(toJson(report));
    if (parser.isSet("json"))
        printJson(json);
    else
        printText(report);
    writeFile(toPath(output), toText(json));
    if (report.stop != Report::Stop::None)
        printDiagnostic(Cli::tr("The self-test stopped early."));
    printDiagnostic(Cli::tr("Wrote %1. If it is of a real stick, please send it to us.").arg(output));
    if (report.stop == Report::Stop::Cancelled)
        return Status::Interrupted;
    if (report.count(Outcome::Failed) > 0)
        return Status::DeviceFault;
    return report.count(Outcome::Differs) > 0 ? Status::Failed : Status::Fine;
}

} // namespace stagescope::cli

#include "cli/console.h"
#include "cli/opened_file.h"
#include "driver/gains.h"
#include "driver/json.h"

#include <QCommandLineParser>

namespace stagescope::cli {
namespace {

QString remarkOn(const Snapshot& snapshot) {
    const PassGain gain = gainOf(snapshot);
    return gain.layers == 0 ? "" : Cli::tr("saves a predicted %1 ms").arg(gain.savedMicroseconds / 1000, 0, 'f', 3);
}

std::vector<QStringList> toTable(const Snapshots& snapshots) {
    std::vector<QStringList> rows{{Cli::tr("pass"), Cli::tr("stages"), Cli::tr("added"), Cli::tr("removed"),
                                   Cli::tr("changed"), Cli::tr("data touched"), Cli::tr("ms")}};
    const auto count = [](qsizetype number) { return number == 0 ? QString(".") : QString::number(number); };
    for (const auto& snapshot : snapshots) {
        const Changes& changes = snapshot->changes;
        rows.push_back({text(snapshot->pass), QString::number(snapshot->graph.stageCount()),
                        count(changes.stageCount(ChangeKind::Added)), count(changes.stageCount(ChangeKind::Removed)),
                        count(changes.stageCount(ChangeKind::Changed)), count(std::ssize(changes.data)),
                        QString::number(snapshot->seconds * 1000, 'f', 1),
                        snapshot->failure ? Cli::tr("failed") : remarkOn(*snapshot)});
    }
    return rows;
}

} // namespace

Status passesCommand(const Invocation& invocation) {
    const Job job = compileFile(invocation, Purpose::Structure);
    const Snapshots& snapshots = job.snapshots;
    if (invocation.parser.isSet("json"))
        printJson(passesToJson(snapshots));
    else
        printTable(toTable(snapshots));
    describeSource(*snapshots.back());
    return reportFailure(job);
}

} // namespace stagescope::cli

#include "cli/console.h"
#include "cli/opened_file.h"
#include "common/messages.h"

#include <QCommandLineParser>
#include <QJsonArray>

namespace stagescope::cli {
namespace {

QJsonObject toJson(const Snapshots& snapshots) {
    QJsonArray passes;
    for (const auto& snapshot : snapshots)
        passes.append(QJsonObject{{"name", text(snapshot->pass)},
                                  {"stages", snapshot->graph.stageCount()},
                                  {"added", snapshot->changes.stageCount(ChangeKind::Added)},
                                  {"removed", snapshot->changes.stageCount(ChangeKind::Removed)},
                                  {"changed", snapshot->changes.stageCount(ChangeKind::Changed)},
                                  {"data_touched", static_cast<int>(snapshot->changes.data.size())},
                                  {"seconds", snapshot->seconds}});
    return {{"passes", passes}, {"failure", jsonOrNull(toQString(snapshots.back()->failure.value_or(Message())))}};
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
                        QString::number(snapshot->seconds * 1000, 'f', 1), snapshot->failure ? Cli::tr("failed") : ""});
    }
    return rows;
}

} // namespace

Status passesCommand(const Invocation& invocation) {
    const ModelOptions& options = invocation.options.model;
    const Snapshots snapshots = OpenedFile(invocation.options, OpenedFile::Use::Structure).compile();
    if (invocation.parser.isSet("json"))
        printJson(toJson(snapshots));
    else
        printTable(toTable(snapshots));
    describeSource(*snapshots.back());
    return reportFailure(options.file, snapshots);
}

} // namespace stagescope::cli

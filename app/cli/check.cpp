#include "cli/console.h"
#include "cli/opened_file.h"
#include "common/messages.h"

#include <QCommandLineParser>
#include <QJsonArray>

namespace stagescope::cli {
namespace {

constexpr int kMostNotesPrinted = 10;

QJsonObject toJson(const Finding& finding) {
    QJsonArray stages, cuts;
    for (const StageId stage : finding.stages)
        stages.append(static_cast<int>(stage));
    for (const std::string& cut : finding.cuts)
        cuts.append(text(cut));
    return {{"severity", text(toString(finding.severity))},
            {"kind", text(finding.kind)},
            {"layer", jsonOrNull(text(finding.layer))},
            {"message", toQString(finding.message)},
            {"remedy", toQString(finding.remedy)},
            {"pass", text(finding.pass)},
            {"stages", stages},
            {"cuts", cuts}};
}

QString toText(const std::vector<Finding>& findings, bool compiles) {
    QString lines;
    int notes = 0;
    for (const Finding& finding : findings)
        if (finding.severity != Severity::Note || ++notes <= kMostNotesPrinted)
            lines += describe(finding) + '\n';
    if (notes > kMostNotesPrinted)
        lines += Cli::tr("Notes of less weight: %1; --json lists them.").arg(notes - kMostNotesPrinted) + '\n';
    return lines + (compiles ? Cli::tr("The network compiles.") : Cli::tr("The network does not compile.")) + '\n';
}

} // namespace

Status checkCommand(const Invocation& invocation) {
    const Snapshots snapshots = OpenedFile(invocation.options, OpenedFile::Use::Findings).compile();
    const std::vector<Finding> findings = findingsOf(snapshots);
    const bool compiles = !snapshots.back()->failure;
    if (invocation.parser.isSet("json")) {
        QJsonArray list;
        for (const Finding& finding : findings)
            list.append(toJson(finding));
        printJson({{"findings", list}});
    } else {
        print(toText(findings, compiles));
    }
    return compiles ? Status::Fine : Status::Failed;
}

} // namespace stagescope::cli

#include "cli/console.h"
#include "cli/finding_json.h"
#include "cli/opened_file.h"
#include "common/input_findings.h"
#include "common/messages.h"

#include <QCommandLineParser>
#include <QJsonArray>

namespace stagescope::cli {
namespace {

constexpr int kMostNotesPrinted = 10;

QStringList toLines(const std::vector<Finding>& findings, bool compiles) {
    QStringList lines;
    int notes = 0;
    for (const Finding& finding : findings)
        if (finding.severity != Severity::Note || ++notes <= kMostNotesPrinted)
            lines << describe(finding);
    if (notes > kMostNotesPrinted)
        lines << Cli::tr("Notes of less weight: %1; --json lists them.").arg(notes - kMostNotesPrinted);
    return lines << (compiles ? Cli::tr("The network compiles.") : Cli::tr("The network does not compile."));
}

} // namespace

Status checkCommand(const Invocation& invocation) {
    const OpenedFile file(invocation.options, OpenedFile::Use::Findings);
    const Snapshots snapshots = file.compile();
    std::vector<Finding> findings = findingsOf(snapshots);
    addWarnings(findings, inputFindings(file.model(), invocation.options.inputs, consoleProgress()));
    const bool compiles = !snapshots.back()->failure;
    if (invocation.parser.isSet("json")) {
        QJsonArray list;
        for (const Finding& finding : findings)
            list.append(jsonOf(finding));
        printJson({{"findings", list}});
    } else {
        printLines(toLines(findings, compiles));
    }
    return compiles ? Status::Fine : Status::Failed;
}

} // namespace stagescope::cli

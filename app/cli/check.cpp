#include "cli/console.h"
#include "cli/opened_file.h"
#include "driver/checking.h"
#include "driver/json.h"
#include "driver/remedies.h"

#include <QCommandLineParser>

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
    const Job job = compileFile(invocation, Purpose::Findings);
    std::vector<Finding> findings = checkJob(job, nullptr, consoleProgress());
    tryRemedies(job, findings, consoleProgress());
    const bool compiles = !job.failed() && !hasErrors(findings);
    if (invocation.parser.isSet("json"))
        printJson(Json{{"findings", toJson(findings)}});
    else
        printLines(toLines(findings, compiles));
    return compiles ? Status::Fine : Status::Failed;
}

} // namespace stagescope::cli

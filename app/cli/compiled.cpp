#include "cli/compiled.h"

#include "analysis/assumptions.h"
#include "analysis/remedy_text.h"
#include "analysis/source_findings.h"
#include "cli/console.h"
#include "common/terminal.h"
#include "common/words.h"
#include "driver/opening.h"

namespace stagescope::cli {

void reportAssumptions(const Model& model) {
    if (model.network)
        for (const Finding& assumption : assumptionsOf(*model.network))
            printDiagnostics(describe(assumption));
}

Status reportFailure(const Job& job) {
    if (!job.failed())
        return Status::Fine;
    printError(
        msg("{0} does not compile: pass {1} failed", job.options.model.file.string(), job.snapshots.back()->pass));
    for (const Finding& error : errorsOf(job, consoleProgress()))
        printDiagnostics(describe(error));
    return Status::Failed;
}

void describeSource(const Snapshot& snapshot) {
    for (const Finding& finding : sourceFindingsOf(snapshot))
        printDiagnostics(describe(finding));
}

QStringList describe(const Finding& finding) {
    const QString message = linesOf(finding.message).join('\n');
    QStringList lines = Cli::tr("%1: %2").arg(Words::of(finding.severity), message).split('\n');
    for (const Message& sentence : sentencesOf(finding))
        lines << linesOf(sentence, "    %1");
    return lines;
}

} // namespace stagescope::cli

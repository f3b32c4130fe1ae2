#include "cli/compiled.h"

#include "analysis/assumptions.h"
#include "analysis/source_findings.h"
#include "cli/console.h"
#include "common/terminal.h"
#include "common/words.h"

namespace stagescope::cli {

void reportAssumptions(const Model& model) {
    if (model.network)
        for (const Finding& assumption : assumptionsOf(*model.network))
            printDiagnostics(describe(assumption));
}

Status reportFailure(const std::filesystem::path& file, const Snapshots& snapshots) {
    if (!snapshots.back()->failure)
        return Status::Fine;
    printError(msg("{0} does not compile: pass {1} failed", file.string(), snapshots.back()->pass));
    for (const Finding& finding : findingsOf(snapshots))
        if (!isAssumption(finding))
            printDiagnostics(describe(finding));
    return Status::Failed;
}

void describeSource(const Snapshot& snapshot) {
    for (const Finding& finding : sourceFindingsOf(snapshot))
        printDiagnostics(describe(finding));
}

QStringList describe(const Finding& finding) {
    const QString message = linesOf(finding.message).join('\n');
    return Cli::tr("%1: %2").arg(Words::of(finding.severity), message).split('\n') + linesOf(finding.remedy, "    %1");
}

} // namespace stagescope::cli

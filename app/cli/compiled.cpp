#include "cli/compiled.h"

#include "analysis/assumptions.h"
#include "analysis/source_findings.h"
#include "cli/console.h"
#include "common/terminal.h"
#include "common/words.h"

#include <QCommandLineParser>

namespace stagescope::cli {

Snapshots compileModel(const Model& model, const CompileOptions& options, const QString& last, const Snapshots& done) {
    Compilation compilation = compilationOf(model, options);
    compilation.reuse(done);
    const int count =
        last.isEmpty() ? static_cast<int>(compilation.passes().size()) : compilation.passIndex(last.toStdString()) + 1;
    compilation.runTo(count - 1, consoleProgress());
    Snapshots snapshots = compilation.snapshots();
    snapshots.resize(std::min<std::size_t>(snapshots.size(), count));
    return snapshots;
}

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

Accumulation accumulationOf(const QCommandLineParser& parser) {
    const QString value = parser.value("accumulate").toUpper();
    require<InputError>(value.isEmpty() || value == "FP32" || value == "FP16",
                        "--accumulate takes FP32 or FP16, not \"{0}\"", value.toStdString());
    return value == "FP16" ? Accumulation::FP16 : Accumulation::FP32;
}

} // namespace stagescope::cli

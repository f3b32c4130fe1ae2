#include "cli/compiled.h"

#include "cli/console.h"
#include "common/messages.h"

#include <QCommandLineParser>

namespace stagescope::cli {

Snapshots compileModel(const Model& model, const CompileOptions& options, const QString& last) {
    if (model.blob) {
        require<InputError>(last.isEmpty() || last == text(model.blob->pass),
                            "there is no pass {0}: a blob is compiled already", last.toStdString());
        return {model.blob};
    }
    Compilation compilation(model.network, options);
    if (last.isEmpty())
        compilation.runAll(consoleProgress());
    else
        compilation.runTo(compilation.passIndex(last.toStdString()), consoleProgress());
    return compilation.snapshots();
}

Status reportFailure(const std::filesystem::path& file, const Snapshots& snapshots) {
    if (!snapshots.back()->failure)
        return Status::Fine;
    printError(msg("{0} does not compile: pass {1} failed", file.string(), snapshots.back()->pass));
    for (const Finding& finding : findingsOf(snapshots))
        printDiagnostic(describe(finding));
    return Status::Failed;
}

QString describe(const Finding& finding) {
    return text(toString(finding.severity)) + ": " + toQString(finding.message) + "\n    " + toQString(finding.remedy);
}

Accumulation accumulationOf(const QCommandLineParser& parser) {
    const QString value = parser.value("accumulate").toUpper();
    require<InputError>(value.isEmpty() || value == "FP32" || value == "FP16",
                        "--accumulate takes FP32 or FP16, not \"{0}\"", value.toStdString());
    return value == "FP16" ? Accumulation::FP16 : Accumulation::FP32;
}

} // namespace stagescope::cli

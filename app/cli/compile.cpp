#include "analysis/assumptions.h"
#include "cli/console.h"
#include "cli/opened_file.h"
#include "common/messages.h"
#include "common/terminal.h"
#include "driver/blob_json.h"
#include "driver/writing.h"

#include <QCommandLineParser>

namespace stagescope::cli {
namespace {

/// Beside the blob, unless that goes to a device or a pipe.
std::filesystem::path caseParentFor(const std::filesystem::path& output) {
    std::error_code ignored;
    return is_other(output, ignored) ? std::filesystem::path() : output.parent_path();
}

} // namespace

Status compileCommand(const Invocation& invocation) {
    const std::filesystem::path& file = invocation.options.model.file;
    const QCommandLineParser& parser = invocation.parser;
    require<InputError>(!parser.isSet("d") || parser.value("d").startsWith("MYRIAD"), "-d must be MYRIAD, not \"{0}\"",
                        parser.value("d").toStdString());
    const std::string output = parser.isSet("o") ? toPath(parser.value("o")).string() : file.stem().string() + ".blob";
    expectOutputFree(output, parser.isSet("json"));

    const CompileChoices choices{.depthAi = parser.isSet("depthai"),
                                 .verifies = !parser.isSet("no-verify"),
                                 .caseParent = caseParentFor(output)};
    const CompiledBlob blob = compileToFile(openFile(invocation, Purpose::Values), output, choices, consoleProgress());
    if (parser.isSet("json"))
        printJson(toJson(blob, output));
    if (blob.job.failed())
        printError(msg("{0} does not compile: pass {1} failed", file.string(), blob.job.snapshots.back()->pass));
    for (const Finding& finding : blob.findings)
        if (!isAssumption(finding))
            printDiagnostics(describe(finding));
    if (blob.bytes.empty()) {
        printDiagnostic(Cli::tr("No blob was written."));
        return Status::Failed;
    }
    if (!parser.isSet("json"))
        printDiagnostics(linesOf(describeBlob(blob, output)));
    if (!parser.isSet("json") && !blob.v2Config.empty())
        printDiagnostics(linesOf(msg("Wrote {0}, for DepthAI v2.", blob.v2Config.string())));
    return Status::Fine;
}

} // namespace stagescope::cli

#include "analysis/hazards.h"
#include "blob/stamp.h"
#include "blob/writer.h"
#include "cli/console.h"
#include "cli/opened_file.h"
#include "cli/output_path.h"
#include "common/input_findings.h"
#include "common/messages.h"
#include "core/files.h"

#include <QCommandLineParser>

namespace stagescope::cli {

Status compileCommand(const Invocation& invocation) {
    const ModelOptions& options = invocation.options.model;
    const QCommandLineParser& parser = invocation.parser;
    require<InputError>(!parser.isSet("d") || parser.value("d").startsWith("MYRIAD"), "-d must be MYRIAD, not \"{0}\"",
                        parser.value("d").toStdString());
    const QString output = parser.isSet("o") ? parser.value("o") : fromPath(options.file.stem()) + ".blob";

    const OpenedFile file(invocation.options, OpenedFile::Use::Values);
    // A blob may be stamped in place.
    if (!file.model().blob)
        expectApartFromModel(toPath(output), options);
    const Snapshots snapshots = file.compile();
    if (snapshots.back()->failure)
        return reportFailure(options.file, snapshots);
    std::vector<Finding> warnings = hazardsOf(snapshots);
    addWarnings(warnings, inputFindings(file.model(), invocation.options.inputs, consoleProgress()));
    std::vector<std::byte> blob = writeBlob(snapshots.back()->graph);
    if (parser.isSet("depthai"))
        blob = stampedForDepthAi(std::move(blob));
    writeFile(toPath(output), blob);
    for (const Finding& warning : warnings)
        printDiagnostics(describe(warning));
    return Status::Fine;
}

} // namespace stagescope::cli

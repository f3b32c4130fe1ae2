#include "cli/console.h"
#include "cli/opened_file.h"
#include "common/messages.h"
#include "common/terminal.h"
#include "core/shell.h"
#include "driver/capturing.h"

#include <QCommandLineParser>

namespace stagescope::cli {

Status captureCommand(const Invocation& invocation) {
    require<InputError>(!invocation.parser.value("o").isEmpty(), "capture needs a folder to write: -o FOLDER");
    const std::filesystem::path folder = toPath(invocation.parser.value("o"));
    const Job job = compileFile(invocation, Purpose::Values);
    if (const Status status = reportFailure(job); status != Status::Fine)
        return status;
    const Capture capture = writeCapture(job, folder, consoleProgress());
    printDiagnostics(
        linesOf(msg("Wrote {0}: {1} with {2}.", folder.string(), counted("{0} blob", "{0} blobs", capture.blobs),
                    counted("{0} tap", "{0} taps", capture.taps))));
    printDiagnostics(linesOf(msg("Run python3 {0} beside the camera. Then give compare the same FILE and options, and "
                                 "--captured {1}.",
                                 quotedForShell(capture.script.string()), quotedForShell(folder.string()))));
    return Status::Fine;
}

} // namespace stagescope::cli

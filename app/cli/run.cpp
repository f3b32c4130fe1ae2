#include "cli/console.h"
#include "cli/opened_file.h"
#include "common/messages.h"
#include "common/terminal.h"
#include "common/words.h"
#include "core/npz.h"
#include "driver/option_values.h"
#include "driver/running.h"
#include "driver/targets.h"

#include <QCommandLineParser>

namespace stagescope::cli {
namespace {

void reportTimes(const RunResult& result) {
    std::vector<double> seconds = result.seconds;
    std::ranges::sort(seconds);
    if (seconds.size() > 1)
        printDiagnostic(
            Cli::tr("%1: the median of %n inference(s) is %2 ms on this computer's clock", nullptr,
                    static_cast<int>(seconds.size()))
                .arg(Words::source(result.source), QString::number(seconds[seconds.size() / 2] * 1000, 'f', 2)));
}

} // namespace

Status runCommand(const Invocation& invocation) {
    const QCommandLineParser& parser = invocation.parser;
    require<InputError>(parser.isSet("o"), "say where the results go, with -o OUT.npz");
    const std::filesystem::path output = toPath(parser.value("o"));
    expectOutputFree(output);
    RunChoices choices{.allLayers = parser.isSet("all-layers")};
    if (parser.isSet("repeat"))
        choices.repeat = parseWholeNumber("--repeat", parser.value("repeat").toStdString(), 1);
    expectTargetExists(invocation.options.target);
    const bool onReference = invocation.options.target.name == "reference";
    require<InputError>(!onReference || !parser.isSet("after"),
                        "the reference runs the source network, so it takes no --after");

    const Job job = (onReference ? openFile : compileFile)(invocation, Purpose::Values);
    if (!onReference && job.failed())
        return reportFailure(job);
    const RunResult result = runJob(job, choices, consoleProgress());
    writeNpz(output, result.outputs, consoleProgress());
    for (const Message& warning : result.warnings)
        printDiagnostics(linesOf(warning, Cli::tr("warning: %1")));
    reportTimes(result);
    return Status::Fine;
}

} // namespace stagescope::cli

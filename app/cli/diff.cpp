#include "cli/compiled.h"
#include "cli/console.h"
#include "common/flags.h"
#include "common/messages.h"
#include "common/terminal.h"
#include "driver/diffing.h"
#include "driver/json.h"
#include "driver/option_effects.h"

#include <QCommandLineParser>

namespace stagescope::cli {
namespace {

constexpr int kMostStagesPrinted = 10;

QStringList toLines(const JobDifference& difference) {
    QStringList lines;
    int count = 0;
    for (const StagePair& pair : difference.divergence.atParting.stages) {
        if (pair.differences.empty() || ++count > kMostStagesPrinted)
            continue;
        lines << linesOf(describe(pair, difference.leftAtParting(), difference.rightAtParting()));
        for (const Difference& more : std::span(pair.differences).subspan(1))
            lines << linesOf(more.text, "    %1");
    }
    if (count > kMostStagesPrinted)
        lines << Cli::tr("More stages that differ there: %1; --json lists them.").arg(count - kMostStagesPrinted);
    if (count > 0)
        lines << QString();
    return lines;
}

} // namespace

Status diffCommand(const Invocation& invocation) {
    const QCommandLineParser& parser = invocation.parser;
    const QStringList files = parser.positionalArguments().mid(1) + parser.values("m") + parser.values("ir");
    require<InputError>(files.size() == 2 || (files.size() == 1 && parser.isSet("other")),
                        "diff needs two sides: FILE and OTHER, or FILE and --other with the options that differ");
    const Invocation other = invocationOf(parser, toPath(files.back()),
                                          withFurtherOptions(invocation.given, parser.values("other"), "--other"));
    expectEffectWithoutRunning(other.given, other.options);
    const JobDifference difference = diffFiles(invocation.options, other.options, consoleProgress());
    if (!difference.left.model.network && !difference.right.model.network)
        expectEffectOnCompiled(other.given, other.options);
    for (const Job* side : {&difference.left, &difference.right}) {
        if (other.given.contains("set") || other.given.contains("config"))
            expectLayersKnown(*side);
        reportAssumptions(side->model);
    }

    const Divergence& divergence = difference.divergence;
    if (parser.isSet("json")) {
        printJson(toJson(difference));
    } else {
        if (divergence.parting)
            printLines(toLines(difference));
        for (const Message& sentence : divergence.summary)
            printLines(linesOf(sentence));
    }
    return divergence.parting ? Status::Failed : Status::Fine;
}

} // namespace stagescope::cli

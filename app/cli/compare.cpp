#include "cli/console.h"
#include "cli/opened_file.h"
#include "common/messages.h"
#include "common/report.h"
#include "core/files.h"
#include "core/input_guard.h"
#include "driver/checking.h"
#include "driver/comparing.h"
#include "driver/comparison_json.h"
#include "driver/remedies.h"
#include "driver/targets.h"

#include <QCommandLineParser>

namespace stagescope::cli {
namespace {

/// A network that does not compile, or a graph that cannot run, is a result too.
Comparison compareOrExplain(const Job& job) {
    try {
        Comparison comparison = compareJob(job, consoleProgress());
        tryRemedies(job, comparison, consoleProgress());
        return comparison;
    } catch (const CompileError& error) {
        if (reportFailure(job) == Status::Fine)
            printError(error.message());
        return {.verdict = Verdict::Differs, .notes = {error.message()}};
    }
}

void printText(const Comparison& comparison, Extent extent) {
    printLines(verdictLinesOf(comparison) + QStringList(QString()) + outputLinesOf(comparison, extent));
    for (const std::vector<QStringList>& table : tablesOf(comparison, extent)) {
        printLines({QString()});
        printTable(table);
    }
    if (extent == Extent::Short && !comparison.stages.empty())
        printLines({QString(), Cli::tr("With --all, compare prints all %n stage(s), and every picture and note.",
                                       nullptr, static_cast<int>(comparison.stages.size()))});
}

void writeReport(const QString& file, const Job& job, const Comparison& comparison) {
    const Options& options = job.options;
    std::vector<Finding> findings = checkJob(job, &comparison);
    tryRemedies(job, findings, consoleProgress());
    const QString page = htmlReport(fromPath(options.model.file.filename()), text(compileCommandLine(options.model)),
                                    comparison, findings, options.inputs.rgb);
    writeFile(toPath(file), page.toStdString());
}

} // namespace

Status compareCommand(const Invocation& invocation) {
    const QCommandLineParser& parser = invocation.parser;
    expectTargetExists(invocation.options.target);
    if (parser.isSet("report"))
        noteOutput(toPath(parser.value("report")));
    const Job job = compileFile(invocation, Purpose::Values);
    const Comparison comparison = compareOrExplain(job);

    if (parser.isSet("json"))
        printJson(toJson(comparison));
    else
        printText(comparison, parser.isSet("all") ? Extent::All : Extent::Short);
    if (parser.isSet("report"))
        writeReport(parser.value("report"), job, comparison);
    return comparison.verdict == Verdict::Match ? Status::Fine : Status::Failed;
}

} // namespace stagescope::cli

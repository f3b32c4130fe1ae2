#include "cli/opened_file.h"

#include "analysis/ranges.h"
#include "cli/console.h"
#include "driver/diffing.h"
#include "driver/inputs.h"

#include <QCommandLineParser>

#include <cmath>

namespace stagescope::cli {
namespace {

QString errorText(double error) {
    return std::isfinite(error) ? QString::number(error, 'g', 3) : Cli::tr("not finite");
}

void reportRescaling(Job& job) {
    if (job.options.inputs.sources.empty())
        printDiagnostic(Cli::tr("--rescale measures ranges on random values in 0..1, since no --input was given."));
    runPasses(job, consoleProgress());
    Options plain = job.options;
    plain.model.compile.rescale.reset();
    Job before = withoutUnaskedRescaling(withOptions(job, plain, consoleProgress()));
    runPasses(before, consoleProgress());
    if (before.failed() || job.failed())
        return; // the command itself reports that
    const CompareRequest request{.samples = makeSamples(job.model, job.options.inputs)};
    const Comparison was = compare(before.subject(), request, consoleProgress());
    const Comparison is = compare(job.subject(), request, consoleProgress());
    for (std::size_t index = 0; index < is.outputs.size(); ++index)
        printDiagnostic(Cli::tr("The simulator's error at output %1: %2 before rescaling, %3 after.")
                            .arg(text(is.outputs[index].name), errorText(was.outputs.at(index).simulator.error),
                                 errorText(is.outputs[index].simulator.error)));
    for (const Finding& obstacle : rescalingObstacles(job.snapshots))
        printDiagnostics(describe(obstacle));
}

} // namespace

Job openFile(const Invocation& invocation, Purpose purpose) {
    const Options& options = invocation.options;
    Job job = openAsGiven(options, invocation.given, purpose, consoleProgress());
    if (purpose != Purpose::Findings)
        reportAssumptions(job.model);
    if (invocation.savedAsIntel && differsAsIntel(job, consoleProgress()))
        printDiagnostic(Cli::tr("note: the release that saved this project compiled as Intel does, which gives another "
                                "graph here; --as-intel brings that back."));
    // A project brings the ranges that it was saved with.
    if (const auto& ranges = options.model.compile.rescale; ranges && ranges->empty())
        reportRescaling(job);
    return job;
}

Job compileFile(const Invocation& invocation, Purpose purpose) {
    Job job = openFile(invocation, purpose);
    const QCommandLineParser& parser = invocation.parser;
    runPasses(job, consoleProgress(),
              parser.optionNames().contains("after") ? parser.value("after").toStdString() : "");
    return job;
}

} // namespace stagescope::cli

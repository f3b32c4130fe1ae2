#include "cli/rescaling.h"

#include "analysis/ranges.h"
#include "cli/compiled.h"
#include "cli/console.h"
#include "common/inputs.h"

#include <cmath>

namespace stagescope::cli {
namespace {

QString errorText(double error) {
    return std::isfinite(error) ? QString::number(error, 'g', 3) : Cli::tr("not finite");
}

} // namespace

void prepareRescaling(Options& options) {
    const Model model = openModel(options.model);
    require<InputError>(model.network != nullptr, "--rescale needs the network's IR: a blob is compiled already");
    if (options.inputs.sources.empty())
        printDiagnostic(Cli::tr("--rescale measures ranges on random values in 0..1, since no --input was given."));
    const CompareRequest request{.samples = makeSamples(model, options.inputs)};
    CompileOptions plain = options.model.compile;
    plain.rescale.reset();
    options.model.compile.rescale = measureRanges(model.network, request.samples, consoleProgress());

    const Subject before{model.network, compileModel(model, plain)};
    const Subject after{model.network, compileModel(model, options.model.compile)};
    if (before.snapshots.back()->failure || after.snapshots.back()->failure)
        return; // the command itself reports that
    const Comparison was = compare(before, request, consoleProgress());
    const Comparison is = compare(after, request, consoleProgress());
    for (std::size_t index = 0; index < is.outputs.size(); ++index)
        printDiagnostic(Cli::tr("The simulator's error at output %1: %2 before rescaling, %3 after.")
                            .arg(text(is.outputs[index].name), errorText(was.outputs.at(index).simulator.error),
                                 errorText(is.outputs[index].simulator.error)));
    for (const Finding& obstacle : rescalingObstacles(after.snapshots))
        printDiagnostic(describe(obstacle));
}

} // namespace stagescope::cli

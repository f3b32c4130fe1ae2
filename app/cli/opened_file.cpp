#include "cli/opened_file.h"

#include "analysis/ranges.h"
#include "cli/console.h"
#include "common/inputs.h"

#include <cmath>

namespace stagescope::cli {
namespace {

QString errorText(double error) {
    return std::isfinite(error) ? QString::number(error, 'g', 3) : Cli::tr("not finite");
}

Model openFor(ModelOptions options, OpenedFile::Use use) {
    options.read.weightsOptional = use != OpenedFile::Use::Values && !options.compile.rescale;
    return openModel(options);
}

} // namespace

OpenedFile::OpenedFile(const Options& options, Use use)
    : model_(openFor(options.model, use)), options_(options.model.compile) {
    if (use != Use::Findings)
        reportAssumptions(model_);
    // A project brings the ranges that it was saved with.
    if (options_.rescale && options_.rescale->empty())
        rescale(options.inputs);
}

void OpenedFile::rescale(const InputOptions& inputs) {
    require<InputError>(model_.network != nullptr, "--rescale needs the network's IR: a blob is compiled already");
    if (inputs.sources.empty())
        printDiagnostic(Cli::tr("--rescale measures ranges on random values in 0..1, since no --input was given."));
    const CompareRequest request{.samples = makeSamples(model_, inputs)};
    CompileOptions plain = options_;
    plain.rescale.reset();
    options_.rescale = measureRanges(model_.network, request.samples, consoleProgress());

    const Subject before{model_.network, compileModel(model_, plain)};
    rescaled_ = compileModel(model_, options_, {}, before.snapshots);
    const Subject after{model_.network, rescaled_};
    if (before.snapshots.back()->failure || after.snapshots.back()->failure)
        return; // the command itself reports that
    const Comparison was = compare(before, request, consoleProgress());
    const Comparison is = compare(after, request, consoleProgress());
    for (std::size_t index = 0; index < is.outputs.size(); ++index)
        printDiagnostic(Cli::tr("The simulator's error at output %1: %2 before rescaling, %3 after.")
                            .arg(text(is.outputs[index].name), errorText(was.outputs.at(index).simulator.error),
                                 errorText(is.outputs[index].simulator.error)));
    for (const Finding& obstacle : rescalingObstacles(after.snapshots))
        printDiagnostics(describe(obstacle));
}

} // namespace stagescope::cli

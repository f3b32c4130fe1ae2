#include "driver/job.h"

#include "analysis/quantization.h"
#include "analysis/range_fitting.h"
#include "compiler/passes/passes.h"
#include "core/spelling.h"
#include "core/text.h"
#include "driver/capturing.h"
#include "driver/extensions.h"
#include "driver/hardware_lists.h"
#include "driver/inputs.h"
#include "driver/optimizing.h"

#include <algorithm>
#include <utility>

namespace stagescope {
namespace {

bool lacksRanges(const Options& options) {
    return options.model.compile.rescale && options.model.compile.rescale->empty();
}

/// A layer that --output has cut away is no slip of the hand.
void forgiveLayersCutAway(Job& job) {
    if (job.unknownLayers.empty() || job.options.model.outputs.empty())
        return;
    const ModelOptions& given = job.options.model;
    const std::vector<std::string> known = layerNamesOf(*openModel({given.file, given.read}).network);
    std::erase_if(job.unknownLayers, [&](const std::string& name) { return std::ranges::count(known, name) > 0; });
}

void resolveHardwareLists(Job& job, const Progress& progress) {
    CompileOptions options = job.options.model.compile;
    if (options.hardwareBlackList.empty() && options.hardwareWhiteList.empty())
        return;
    Compilation compilation = compilationOf(job);
    const auto lowered = compilation.runTo(compilation.passIndex(passes::initial.name), progress);
    job.snapshots = compilation.snapshots();
    if (lowered->failure)
        return;
    const LayerNames names(*job.model.network, lowered->graph);
    job.unknownLayers = names.unknownAmong(options.hardwareBlackList);
    forgiveLayersCutAway(job);
    options.hardwareBlackList = names.lowered(options.hardwareBlackList);
    options.hardwareWhiteList = names.lowered(options.hardwareWhiteList);
    changeCompileOptions(job, options);
}

/// This is done for every job, so that all commands and the window judge the blob that `compile` writes.
void fitToBytes(Job& job, const Progress& progress) {
    const auto takesBytes = [](const ModelInput& input) { return input.precision == Precision::U8; };
    if (!job.model.network->hasWeights || !std::ranges::all_of(job.model.inputs, takesBytes))
        return;
    Compilation compilation = compilationOf(job);
    const auto lowered = compilation.runTo(compilation.passIndex(kPassBeforeRescaling), progress);
    const bool isAtRisk = !lowered->failure && mayLeaveRange(lowered->graph, progress);
    if (isAtRisk)
        compilation.runAll(progress);
    job.snapshots = compilation.snapshots();
    if (!isAtRisk || job.failed())
        return;
    RangeFit fit = fitRanges(job.subject(), job.options.model.compile, {}, progress);
    job.model.rangeFindings = std::move(fit.findings);
    if (fit.ranges) {
        job.options.model.compile.rescale = std::move(fit.ranges);
        job.options.model.rescaledUnasked = true;
        job.snapshots = std::move(fit.snapshots);
    }
}

/// `job` has its model, and `compile` are the options that it is to get.
Job completed(Job job, CompileOptions compile, const Progress& progress) {
    extensions().addPassesTo(compile);
    compile.withheldPasses.clear();
    if (compile.rescale && compile.rescale->empty()) {
        require<InputError>(job.model.network != nullptr,
                            "--rescale needs the network's IR: a blob is compiled already");
        compile.rescale =
            measureRanges(job.model.network, makeSamples(job.model, inputOptionsOf(job.options)), progress, compile);
    }
    changeCompileOptions(job, compile);
    if (job.model.network) {
        resolveHardwareLists(job, progress);
        fitToBytes(job, progress);
    }
    if (isOptimized(job))
        settleOptimizations(job, progress);
    job.options.model.savedChoices.clear();
    return job;
}

} // namespace

Subject Job::subject() const {
    return {intendedNetwork(model.network, snapshots), snapshots};
}

Job openJob(Options options, Weights weights, const Progress& progress) {
    dropUnaskedRescaling(options.model);
    options.model.read.weightsOptional = weights == Weights::Optional && !lacksRanges(options);
    progress.report(-1, msg("Reading {0}", options.model.file.filename().string()));
    Model model = openModel(options.model, progress);
    options.model.read.weightsOptional = weights == Weights::Optional;
    return completed({options, std::move(model)}, options.model.compile, progress);
}

Job jobOf(std::shared_ptr<const Network> network, Options options, const Progress& progress) {
    dropUnaskedRescaling(options.model);
    return completed({options, modelOf(std::move(network), options.model.compile)}, options.model.compile, progress);
}

Job withOptions(const Job& job, Options options, const Progress& progress) {
    dropUnaskedRescaling(options.model);
    const bool weightsOptional = job.options.model.read.weightsOptional;
    const bool isSame = sameNetwork(job.options.model, options.model);
    if (!isSame)
        forgetRanges(options.model);
    if (!isSame || !job.model.network)
        return openJob(std::move(options), weightsOptional ? Weights::Optional : Weights::Needed, progress);
    options.model.read.weightsOptional = weightsOptional;
    const CompileOptions compile = std::exchange(options.model.compile, job.options.model.compile);
    Model model = modelOf(job.model.network, compile);
    model.camera = job.model.camera;
    return completed({options, std::move(model), job.snapshots}, compile, progress);
}

Job withoutUnaskedRescaling(Job job) {
    ModelOptions plain = job.options.model;
    dropUnaskedRescaling(plain);
    changeCompileOptions(job, plain.compile);
    job.options.model = plain;
    job.model.rangeFindings.clear();
    return job;
}

void changeCompileOptions(Job& job, const CompileOptions& options) {
    Compilation compilation = compilationOf(job.model, options);
    compilation.reuse(job.snapshots, job.options.model.compile);
    job.snapshots = compilation.snapshots();
    job.options.model.compile = options;
}

Compilation compilationOf(const Job& job) {
    Compilation compilation = compilationOf(job.model, job.options.model.compile);
    compilation.reuse(job.snapshots);
    return compilation;
}

void runPasses(Job& job, const Progress& progress, const std::string& last) {
    Compilation compilation = compilationOf(job);
    const int count = last.empty() ? static_cast<int>(compilation.passes().size()) : compilation.passIndex(last) + 1;
    compilation.runTo(count - 1, progress);
    job.snapshots = compilation.snapshots();
    job.snapshots.resize(std::min<std::size_t>(job.snapshots.size(), count));
}

void expectLayersKnown(const Job& job) {
    if (!job.unknownLayers.empty())
        throw InputError(msg("MYRIAD_HW_BLACK_LIST names {0}, but there is no such layer; the nearest is {1}",
                             job.unknownLayers.front(),
                             nearestWord(job.unknownLayers.front(), layerNamesOf(*job.model.network))));
}

} // namespace stagescope

#include "compiler/pipeline.h"

#include "compiler/compilation.h"
#include "compiler/frontend/dynamic/choice.h"
#include "compiler/frontend/preprocess.h"
#include "compiler/optimize/passes.h"
#include "compiler/passes/passes.h"
#include "core/text.h"
#include "network/open/analysis.h"
#include "network/surgery.h"

#include <algorithm>

namespace stagescope {
namespace {

using namespace passes;

struct Entry {
    const Pass* pass;
    bool optional = false;
    /// The options that it reads as it runs. Those that only decide whether it runs need not be among them.
    decltype(Pass::reads) reads = reading<>;
};

/// The blob is right without such a pass. gemmTranspose and countStagesInLoops are not optional, although the simulator
/// would do without: the firmware needs them.
constexpr bool kOptional = true, kNeeded = false;

using Options = CompileOptions;

constexpr auto kLoweringOptions =
    reading<&Options::device, &Options::inputPrecisions, &Options::outputPrecisions, &Options::inputOrders,
            &Options::outputOrders, &Options::portStrides, &Options::disableConvertStages, &Options::hardware,
            &Options::hardwareDilation, &Options::hardwareWhiteList, &Options::hardwareBlackList, &Options::noneLayers,
            &Options::ignoreUnknownLayers, &Options::unrollTensorIterators>;

constexpr auto kChoices = reading<&Options::choices>;

// clang-format off
constexpr Entry kStagePasses[] = {
    {&initial, kNeeded, kLoweringOptions},
    {&convertShapeNotation},
    {&reorderInputsToChannelMinor, kOptional},
    {&addCopyForOutputsInsideNetwork, kOptional},
    {&initialCheck},
    {&replacePriorBoxWithConst},
    {&spreadDilations, kOptional, reading<&Options::choices, &Options::hardwareWhiteList, &Options::hardwareBlackList>},
    {&rescale, kNeeded, reading<&Options::rescale>},
    {&splitConv3DInto2D, kOptional},
    {&splitPool3DInto2D, kOptional},
    {&analyzeWeightableLayers, kOptional, reading<&Options::checkPreprocessingInsideModel>},
    {&convolveRows, kOptional},
    {&fuseRectifiers, kOptional},
    {&foldMirrors, kOptional},
    {&foldScales, kOptional},
    {&cancelMoves, kOptional},
    {&transposeProducts, kOptional},
    {&mergeTwins, kOptional},
    {&poolFirst, kOptional},
    {&averageOnEngine, kOptional, reading<&Options::hardwareWhiteList, &Options::hardwareBlackList>},
    {&composeConvolutions, kOptional},
    {&foldSums, kOptional, kChoices},
    {&nestConcats, kOptional},
    {&mergeGroups, kOptional, kChoices},
    {&mergeParallelFC, kOptional},
    {&eliminateConstConcat, kOptional},
    {&splitGroupedConv},
    {&eliminateRedundantConversions},
    {&replaceFCbyConv, kOptional},
    {&replaceDeconvByConv},
    {&reshapeDilationConv},
    {&reshapeBeforeConvTiling, kOptional},
    {&upliftActivationStages, kOptional},
    {&swapConcatAndHwOps, kOptional},
    {&mergeActivations, kOptional},
    {&mergeHwStages, kOptional, reading<&Options::mergePoolIntoConvolution>},
    {&splitRowPhases, kOptional},
    {&mergeSiblings, kOptional},
    {&foldWithSeams, kOptional, kChoices},
    {&rejoinSplits, kOptional},
    {&bandRows, kOptional, kChoices},
    {&borderPads, kOptional},
    {&fillLanes, kOptional, kChoices},
    {&splitHwDepthConv},
    {&splitHwConvAndPool, kOptional},
    {&hwPadding},
    {&splitLargeKernelConv},
    {&adjustDataBatch},
    {&replaceWithSCReLU, kOptional},
    {&foldRows, kOptional, kChoices},
    {&stackBands, kOptional, kChoices},
    {&splitOutputs, kOptional, kChoices},
    {&chooseTiles, kOptional, kChoices},
    {&choosePoolTiles, kOptional, kChoices},
    {&hwTiling},
    {&hwExtraSplit, kOptional},
    {&offsetTruncation, kOptional},
    {&swConvAdaptation},
    {&replaceWithReduceMean, kOptional},
    {&swAdaptation},
    {&gemmTranspose},
    {&mergeReLUAndBias, kOptional},
    {&activatePartialSums, kOptional},
    {&mergeEltwiseAndReLUDynamic},
    {&finishTiles, kOptional, kChoices},
    {&activateEarly, kOptional},
    {&forwardTiles, kOptional},
    {&widenInPlace, kOptional},
    {&startEarly, kOptional},
    {&adjustDataLayout, kNeeded, reading<&Options::disableReorder>},
    {&mergePermuteStages, kOptional},
    {&mergeEltwiseAndReLUStatic, kOptional},
    {&processSpecialStages},
    {&propagateDynamism},
    {&scheduleStages, kOptional, reading<&Options::injectStages, &Options::skippedPasses>},
    {&adjustDataLocation, kNeeded, reading<&Options::packDataInCmx>},
    {&eliminateCopyStages, kOptional, reading<&Options::eliminateCopies>},
    {&injectSw, kOptional, reading<&Options::injectStages>},
    {&allocateResources},
    {&hwFinalization},
    {&countStagesInLoops},
    {&markFastStages},
    {&annotateMemoryTypes},
    {&checkEnvelope},
    {&finalCheck},
};
// clang-format on

void insertAdded(std::vector<Pass>& pipeline, const Pass& added) {
    require<InputError>(added.run != nullptr && !added.name.empty(),
                        "the added pass \"{0}\" needs a name and a function", added.name);
    require<InputError>(std::ranges::count(pipeline, added.name, &Pass::name) == 0, "there is a pass {0} already",
                        added.name);
    auto place = std::ranges::find(pipeline, added.after, &Pass::name);
    if (place == pipeline.end() && added.after == preprocess.name)
        place = std::ranges::find(pipeline, preprocess.after, &Pass::name);
    require<InputError>(place != pipeline.end(), "the pass {0} should follow \"{1}\", but there is no such pass",
                        added.name, added.after);
    // Those that name the same place keep their order.
    do
        ++place;
    while (place != pipeline.end() && !place->after.empty());
    pipeline.insert(place, added);
}

void expectOptional(const std::vector<Pass>& pipeline, const std::set<std::string>& skipped) {
    std::vector<std::string> optional;
    for (const Pass& pass : pipeline)
        if (pass.optional)
            optional.emplace_back(pass.name);
    for (const std::string& name : skipped)
        require<InputError>(std::ranges::count(optional, name) > 0,
                            "{0} cannot be switched off; the optional passes are {1}", name, joined(optional));
}

} // namespace

std::vector<Pass> allPasses() {
    std::vector<Pass> pipeline = frontEnd();
    // A step of the front end reads no option unless it says so.
    for (Pass& step : pipeline)
        if (step.reads == nullptr)
            step.reads = reading<>;
    for (const Entry& entry : kStagePasses) {
        Pass& pass = pipeline.emplace_back(*entry.pass);
        pass.optional = entry.optional;
        pass.reads = entry.reads;
    }
    return pipeline;
}

std::vector<Pass> standardPipeline(const CompileOptions& options) {
    std::vector<Pass> pipeline = allPasses();
    for (const Pass* added : options.addedPasses)
        insertAdded(pipeline, *added);
    expectOptional(pipeline, options.skippedPasses);
    std::erase_if(pipeline, [&](const Pass& pass) {
        return (pass.enabled != nullptr && !pass.enabled(options)) ||
               options.skippedPasses.contains(std::string(pass.name)) ||
               options.withheldPasses.contains(std::string(pass.name));
    });
    return pipeline;
}

std::vector<Pass> pipelineFor(const Network& network, CompileOptions options) {
    if (hasPreprocessing(network))
        options.addedPasses.insert(options.addedPasses.begin(), &preprocess);
    std::vector<Pass> pipeline = standardPipeline(options);
    if (open::hasOpenSizes(network))
        std::ranges::find(pipeline, dynamic::kChoosingPass, &Pass::name)->reads = nullptr;
    return pipeline;
}

} // namespace stagescope

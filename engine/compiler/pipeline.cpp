#include "compiler/compilation.h"
#include "compiler/passes/passes.h"
#include "core/text.h"

#include <algorithm>

namespace stagescope {
namespace {

using namespace passes;

// clang-format off
constexpr std::array kStagePasses{
    &initial,
    &convertShapeNotation,
    &reorderInputsToChannelMinor,
    &addCopyForOutputsInsideNetwork,
    &initialCheck,
    &replacePriorBoxWithConst,
    &rescale,
    &splitConv3DInto2D,
    &splitPool3DInto2D,
    &analyzeWeightableLayers,
    &mergeParallelFC,
    &eliminateConstConcat,
    &splitGroupedConv,
    &eliminateRedundantConversions,
    &replaceFCbyConv,
    &replaceDeconvByConv,
    &reshapeDilationConv,
    &reshapeBeforeConvTiling,
    &upliftActivationStages,
    &swapConcatAndHwOps,
    &mergeHwStages,
    &splitHwDepthConv,
    &splitHwConvAndPool,
    &hwPadding,
    &splitLargeKernelConv,
    &adjustDataBatch,
    &replaceWithSCReLU,
    &hwTiling,
    &hwExtraSplit,
    &swConvAdaptation,
    &replaceWithReduceMean,
    &swAdaptation,
    &gemmTranspose,
    &mergeReLUAndBias,
    &mergeEltwiseAndReLUDynamic,
    &adjustDataLayout,
    &mergePermuteStages,
    &mergeEltwiseAndReLUStatic,
    &processSpecialStages,
    &propagateDynamism,
    &adjustDataLocation,
    &eliminateCopyStages,
    &injectSw,
    &allocateResources,
    &hwFinalization,
    &countStagesInLoops,
    &markFastStages,
    &annotateMemoryTypes,
    &finalCheck,
};

/// The blob is right without these. gemmTranspose and countStagesInLoops are not among them, although the simulator
/// would do without: the firmware needs them.
constexpr std::string_view kOptionalPasses[] = {
    "detectBatch",
    "simplifyLayers",
    "fusePatterns",
    "fuseScales",
    "convertLoops",
    "unrollLoops",
    "reorderInputsToChannelMinor",
    "addCopyForOutputsInsideNetwork",
    "splitConv3DInto2D",
    "splitPool3DInto2D",
    "analyzeWeightableLayers",
    "mergeParallelFC",
    "eliminateConstConcat",
    "replaceFCbyConv",
    "reshapeBeforeConvTiling",
    "upliftActivationStages",
    "swapConcatAndHwOps",
    "mergeHwStages",
    "splitHwConvAndPool",
    "replaceWithSCReLU",
    "hwExtraSplit",
    "replaceWithReduceMean",
    "mergeReLUAndBias",
    "mergePermuteStages",
    "mergeEltwiseAndReLUStatic",
    "eliminateCopyStages",
    "injectSw",
};
// clang-format on

void insertAdded(std::vector<Pass>& pipeline, const Pass& added) {
    require<InputError>(added.run != nullptr && !added.name.empty(),
                        "the added pass \"{0}\" needs a name and a function", added.name);
    require<InputError>(std::ranges::count(pipeline, added.name, &Pass::name) == 0, "there is a pass {0} already",
                        added.name);
    auto place = std::ranges::find(pipeline, added.after, &Pass::name);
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
    for (const Pass* pass : kStagePasses)
        pipeline.push_back(*pass);
    for (Pass& pass : pipeline)
        pass.optional = std::ranges::count(kOptionalPasses, pass.name) > 0;
    return pipeline;
}

std::vector<Pass> standardPipeline(const CompileOptions& options) {
    std::vector<Pass> pipeline = allPasses();
    for (const Pass* added : options.addedPasses)
        insertAdded(pipeline, *added);
    expectOptional(pipeline, options.skippedPasses);
    std::erase_if(pipeline, [&](const Pass& pass) {
        return (pass.enabled != nullptr && !pass.enabled(options)) ||
               options.skippedPasses.contains(std::string(pass.name));
    });
    return pipeline;
}

} // namespace stagescope

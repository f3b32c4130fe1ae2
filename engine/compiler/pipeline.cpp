#include "compiler/compilation.h"
#include "compiler/passes/passes.h"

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
// clang-format on

} // namespace

std::vector<Pass> standardPipeline(const CompileOptions& options) {
    std::vector<Pass> pipeline = frontEnd();
    for (const Pass* pass : kStagePasses)
        pipeline.push_back(*pass);
    std::erase_if(pipeline, [&](const Pass& pass) { return pass.enabled != nullptr && !pass.enabled(options); });
    return pipeline;
}

} // namespace stagescope

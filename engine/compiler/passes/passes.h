#pragma once

#include "compiler/pass.h"

// pipeline.cpp has the order of the passes.
namespace stagescope::passes {

/// The steps that rewrite the source network, before `initial` lowers it to stages.
std::vector<Pass> frontEnd();

extern const Pass addCopyForOutputsInsideNetwork;
extern const Pass adjustDataBatch;
extern const Pass adjustDataLayout;
extern const Pass adjustDataLocation;
extern const Pass allocateResources;
extern const Pass analyzeWeightableLayers;
extern const Pass annotateMemoryTypes;
extern const Pass convertShapeNotation;
extern const Pass countStagesInLoops;
extern const Pass eliminateConstConcat;
extern const Pass eliminateCopyStages;
extern const Pass eliminateRedundantConversions;
extern const Pass finalCheck;
extern const Pass gemmTranspose;
extern const Pass hwExtraSplit;
extern const Pass hwFinalization;
extern const Pass hwPadding;
extern const Pass hwTiling;
extern const Pass initial;
extern const Pass initialCheck;
extern const Pass injectSw;
extern const Pass markFastStages;
extern const Pass mergeEltwiseAndReLUDynamic;
extern const Pass mergeEltwiseAndReLUStatic;
extern const Pass mergeHwStages;
extern const Pass mergeParallelFC;
extern const Pass mergePermuteStages;
extern const Pass mergeReLUAndBias;
extern const Pass processSpecialStages;
extern const Pass offsetTruncation;
extern const Pass propagateDynamism;
extern const Pass reorderInputsToChannelMinor;
extern const Pass replaceDeconvByConv;
extern const Pass replaceFCbyConv;
extern const Pass replacePriorBoxWithConst;
extern const Pass replaceWithReduceMean;
extern const Pass replaceWithSCReLU;
extern const Pass rescale;
extern const Pass reshapeBeforeConvTiling;
extern const Pass reshapeDilationConv;
extern const Pass splitConv3DInto2D;
extern const Pass splitGroupedConv;
extern const Pass splitHwConvAndPool;
extern const Pass splitHwDepthConv;
extern const Pass splitLargeKernelConv;
extern const Pass splitPool3DInto2D;
extern const Pass swAdaptation;
extern const Pass swConvAdaptation;
extern const Pass swapConcatAndHwOps;
extern const Pass upliftActivationStages;

} // namespace stagescope::passes

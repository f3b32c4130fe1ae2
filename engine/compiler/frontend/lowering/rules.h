#pragma once

#include "compiler/frontend/lowering/lowering.h"

// The functions that the table of layer types refers to, by the file that holds them.
namespace stagescope::lowering {

// elementwise.cpp
void lowerRelu(const Lowering& layer);
void lowerPRelu(const Lowering& layer);
void lowerClamp(const Lowering& layer);
void lowerPower(const Lowering& layer);
void lowerElu(const Lowering& layer);
void lowerSwish(const Lowering& layer);
void lowerRound(const Lowering& layer);
void lowerScaleShift(const Lowering& layer);
void lowerBatchNormalization(const Lowering& layer);
void lowerEltwise(const Lowering& layer);
void lowerActivation(const Lowering& layer);
void lowerSelect(const Lowering& layer);
void lowerConvert(const Lowering& layer);

// shaping.cpp
void lowerConcat(const Lowering& layer);
void lowerSplit(const Lowering& layer);
void lowerCrop(const Lowering& layer);
void lowerReshape(const Lowering& layer);
void lowerPermute(const Lowering& layer);
void lowerPad(const Lowering& layer);
void lowerResample(const Lowering& layer);
void lowerInterp(const Lowering& layer);
void lowerInterpolate(const Lowering& layer);

// indexing.cpp
void lowerGather(const Lowering& layer);
void lowerGatherNd(const Lowering& layer);
void lowerGatherElements(const Lowering& layer);
void lowerScatterElements(const Lowering& layer);
void lowerScatterUpdate(const Lowering& layer);
void lowerOneHot(const Lowering& layer);
void lowerReverseSequence(const Lowering& layer);
void lowerStridedSlice(const Lowering& layer);
void lowerTile(const Lowering& layer);

// folding.cpp
void lowerSoftMax(const Lowering& layer);
void lowerNorm(const Lowering& layer);
void lowerGrn(const Lowering& layer);
void lowerMvn(const Lowering& layer);
void lowerNormalize(const Lowering& layer);
void lowerReduction(const Lowering& layer, const StageKind& kind);
void lowerTopK(const Lowering& layer);
void lowerGemm(const Lowering& layer);

// detection.cpp
void lowerPriorBox(const Lowering& layer);
void lowerPriorBoxClustered(const Lowering& layer);
void lowerDetectionOutput(const Lowering& layer);
void lowerProposal(const Lowering& layer);
void lowerRegionYolo(const Lowering& layer);
void lowerReorgYolo(const Lowering& layer);

// regions.cpp
void lowerRoiPooling(const Lowering& layer);
void lowerPsRoiPooling(const Lowering& layer);
void lowerRoiAlign(const Lowering& layer);
void lowerRoiFeatureExtractor(const Lowering& layer);
void lowerDetectronOutput(const Lowering& layer);
void lowerDetectronProposals(const Lowering& layer);
void lowerDetectronPriorGrid(const Lowering& layer);
void lowerDetectronTopRois(const Lowering& layer);

// sequence.cpp
void lowerLstmCell(const Lowering& layer);
void lowerLstmSequence(const Lowering& layer);
void lowerCtcDecoder(const Lowering& layer);
void lowerCtcDecoderWithLengths(const Lowering& layer);

// loop.cpp
void lowerTensorIterator(const Lowering& layer);

} // namespace stagescope::lowering

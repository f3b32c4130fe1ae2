#include "compiler/frontend/lowering/layer_table.h"

#include "compiler/frontend/lowering/counting.h"
#include "compiler/frontend/lowering/rules.h"
#include "core/text.h"
#include "network/operations.h"
#include "stages/indexing.h"
#include "stages/movement.h"
#include "stages/post_ops.h"
#include "stages/reductions.h"

#include <algorithm>

namespace stagescope::lowering {
namespace {

/// For a stage without parameters.
template <const StageType& Type, int Inputs = 1>
void plain(const Lowering& layer) {
    layer.expectPorts(Inputs, 1);
    layer.addStage(Type);
}

template <const StageType& Type>
void reduction(const Lowering& layer) {
    lowerReduction(layer, Type);
}

constexpr LayerRule kRules[] = {
    {"Activation", lowerActivation, "Logical_NOT, for type `not`"},
    {"BatchNormalization", lowerBatchNormalization, "Scale, then Bias"},
    {"Bias", plain<stages::Bias, 2>, "Bias"},
    {"Ceiling", plain<stages::Ceiling>, "Ceiling"},
    {"Clamp", lowerClamp, "Clamp"},
    {"Concat", lowerConcat, "StubConcat, or Concat if its first input has a shape edge"},
    {"Convert", lowerConvert, "Convert"},
    {"Convolution", lowerConvolution, "StubConv, or ConvND in three dimensions"},
    {"Copy", plain<stages::Copy>, "Copy"},
    {"Crop", lowerCrop, "Crop"},
    {"CTCGreedyDecoder", lowerCtcDecoder, "CTCDecoder"},
    {"CTCGreedyDecoderSeqLen", lowerCtcDecoderWithLengths, "CTCGreedyDecoderSeqLen"},
    {"Deconvolution", lowerDeconvolution, "StubDeconv"},
    {"DetectionOutput", lowerDetectionOutput, "DetectionOutput"},
    {"DynamicShapeResolver", lowerResolver, "none: its output gets a shape edge"},
    {"Eltwise", lowerEltwise, "Sum, Prod, Max and so on; a chain of them for more than two inputs"},
    {"ELU", lowerElu, "Elu"},
    {"Erf", plain<stages::Erf>, "Erf"},
    {"Exp", plain<stages::Exp>, "Exp"},
    {"ExperimentalDetectronDetectionOutput", lowerDetectronOutput, "ExpDetectionOutput"},
    {"ExperimentalDetectronGenerateProposalsSingleImage", lowerDetectronProposals, "ExpGenerateProposals"},
    {"ExperimentalDetectronPriorGridGenerator", lowerDetectronPriorGrid, "ExpPriorGridGenerator"},
    {"ExperimentalDetectronROIFeatureExtractor", lowerRoiFeatureExtractor, "ROIFeatureExtractor"},
    {"ExperimentalDetectronTopKROIs", lowerDetectronTopRois, "ExpTopKROIs"},
    {"Flatten", lowerReshape, "Reshape"},
    {"Floor", plain<stages::Floor>, "Floor"},
    {"FullyConnected", lowerFullyConnected, "StubFullyConnected"},
    {"Gather", lowerGather, "Gather"},
    {"GatherElements", lowerGatherElements, "GatherElements"},
    {"GatherND", lowerGatherNd, "GatherND"},
    {"Gelu", plain<stages::Gelu>, "Gelu"},
    {"GEMM", lowerGemm, "GEMM"},
    {"GRN", lowerGrn, "GRN"},
    {"HSwish", plain<stages::HSwish>, "HSwish"},
    {"Interp", lowerInterp, "Interp"},
    {"Interpolate", lowerInterpolate, "Resample if nearest, Interp if linear"},
    {"Log", plain<stages::Log>, "Log"},
    {"LSTMCell", lowerLstmCell, "LSTMCell"},
    {"LSTMSequence", lowerLstmSequence, "LSTMCell, with several steps"},
    {"Mish", plain<stages::Mish>, "Mish"},
    {"MVN", lowerMvn, "MVN"},
    {"Norm", lowerNorm, "LRN across channels, InnerLRN within one"},
    {"Normalize", lowerNormalize, "Normalize"},
    {"OneHot", lowerOneHot, "OneHot"},
    {"OutShapeOfReshape", lowerShapeOfReshape, "OutShapeOfReshape"},
    {"Pad", lowerPad, "Pad"},
    {"Permute", lowerPermute, "Permute"},
    {"Pooling", lowerPooling, "StubMaxPool or StubAvgPool, or PoolND in three dimensions"},
    {"Power", lowerPower, "Power"},
    {"PReLU", lowerPRelu, "PRelu"},
    {"PriorBox", lowerPriorBox, "StubPriorBox, later a constant"},
    {"PriorBoxClustered", lowerPriorBoxClustered, "StubPriorBoxClustered, later a constant"},
    {"Proposal", lowerProposal, "Proposal"},
    {"PSROIPooling", lowerPsRoiPooling, "PSROIPooling"},
    {"ReduceAnd", reduction<stages::ReduceAnd>, "ReduceAnd"},
    {"ReduceMax", reduction<stages::ReduceMax>, "ReduceMax"},
    {"ReduceMean", reduction<stages::ReduceMean>, "ReduceMean"},
    {"ReduceMin", reduction<stages::ReduceMin>, "ReduceMin"},
    {"ReduceSum", reduction<stages::ReduceSum>, "ReduceSum"},
    {"RegionYolo", lowerRegionYolo, "RegionYolo"},
    {"ReLU", lowerRelu, "Relu, or LeakyRelu with a slope"},
    {"ReorgYolo", lowerReorgYolo, "ReorgYolo"},
    {"Resample", lowerResample, "Resample"},
    {"Reshape", lowerReshape, "Reshape"},
    {"ReverseSequence", lowerReverseSequence, "ReverseSequence"},
    {"ROIAlign", lowerRoiAlign, "ROIAlign; two of them for an average over a map 200 or more wide"},
    {"ROIPooling", lowerRoiPooling, "ROIPooling"},
    {"Round", lowerRound, "Round"},
    {"ScaleShift", lowerScaleShift, "ScaleShift, or Scale without biases"},
    {"ScatterElementsUpdate", lowerScatterElements, "ScatterElementsUpdate"},
    {"ScatterUpdate", lowerScatterUpdate, "ScatterUpdate"},
    {"Select", lowerSelect, "Select"},
    {"Sigmoid", plain<stages::Sigmoid>, "Sigmoid"},
    {"Slice", lowerSplit, "Split"},
    {"SoftMax", lowerSoftMax, "SoftMax"},
    {"SoftPlus", plain<stages::SoftPlus>, "SoftPlus"},
    {"Split", lowerSplit, "Split"},
    {"Squeeze", lowerReshape, "Reshape"},
    {"StaticShapeBroadcast", lowerOpenBroadcast, "Broadcast"},
    {"StaticShapeNMS", lowerSuppression, "StaticShapeNMS"},
    {"StaticShapeNonZero", lowerNonZero, "NonZero"},
    {"StridedSlice", lowerStridedSlice, "StridedSlice"},
    {"Swish", lowerSwish, "Swish"},
    {"TanH", plain<stages::Tanh>, "Tanh"},
    {"TensorIterator", lowerTensorIterator, "LoopStart, the stages of its body, LoopEnd"},
    {"Tile", lowerTile, "Tile"},
    {"TopK", lowerTopK, "TopK"},
    {"Unsqueeze", lowerReshape, "Reshape"},
};

constexpr std::string_view kNotYetSupported[] = {"Broadcast", "Custom", "ExpGatherElements", "MTCNN"};

} // namespace

std::span<const LayerRule> layerRules() {
    return kRules;
}

std::span<const std::string_view> layerTypesNotYetSupported() {
    return kNotYetSupported;
}

void lowerLayer(const Lowering& layer) {
    if (layer.layer.refusal)
        throw CompileError(*layer.layer.refusal);
    const auto isLayerType = [&](std::string_view type) { return equalsIgnoringCase(type, layer.layer.type); };
    if (const auto* rule = std::ranges::find_if(kRules, isLayerType, &LayerRule::layerType); rule != std::end(kRules))
        return rule->lower(layer);
    if (std::ranges::any_of(kNotYetSupported, isLayerType))
        throw NotYetSupported(msg("the stick can run it, but it is not yet supported by Stagescope"));
    throw NoStage(isKnownLayerType(layer.layer) ? msg("the stick has no stage for it")
                                                : msg("Stagescope does not know this type of layer"));
}

} // namespace stagescope::lowering

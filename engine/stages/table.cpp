#include "stages/table.h"

#include "stages/detection.h"
#include "stages/detectron.h"
#include "stages/eltwise.h"
#include "stages/gemm.h"
#include "stages/hardware.h"
#include "stages/indexing.h"
#include "stages/loop.h"
#include "stages/movement.h"
#include "stages/normalization.h"
#include "stages/post_ops.h"
#include "stages/reductions.h"
#include "stages/resizing.h"
#include "stages/roi.h"
#include "stages/sequence.h"
#include "stages/shave_windows.h"
#include "stages/skipped.h"
#include "stages/source_layer.h"
#include "stages/structural.h"
#include "stages/stubs.h"
#include "stages/volumes.h"

#include <algorithm>

namespace stagescope {
namespace {

using namespace stages;

// clang-format off
constexpr const StageType* kTypes[] = {
    &SourceLayer, &None, &Unsupported, &LoopStart, &LoopEnd,
    &StubConcat, &Split, &Expand, &Crop, &Reshape, &Copy, &Permute, &Convert,

    &StubConv, &StubDeconv, &StubFullyConnected, &StubMaxPool, &StubAvgPool,
    &Conv, &Im2ColConvolution, &RefConvolution, &DepthConv, &Deconvolution, &DepthDeconv, &FC, &ConvND,
    &MaxPool, &AvgPool, &GlobalMaxPool, &GlobalAvgPool, &PoolND,
    &MyriadXHwOp, &HwFcRelayout,

    &Relu, &LeakyRelu, &BiasRelu, &BiasLeakyRelu, &Bias, &Scale, &ScaleShift, &PRelu, &Power, &Clamp, &Elu, &Swish,
    &Round, &Sigmoid, &Tanh, &Log, &Exp, &Floor, &Ceiling, &Erf, &Mish, &Gelu, &SoftPlus, &HSwish, &SCRelu,

    &Sum, &Prod, &Max, &Div, &Min, &SquaredDiff, &Equal, &NotEqual, &Greater, &GreaterEqual, &Less, &LessEqual,
    &LogicalNot, &LogicalAnd, &LogicalOr, &LogicalXor, &Pow, &FloorMod, &Select,

    &ReduceAnd, &ReduceMin, &ReduceMax, &ReduceSum, &ReduceMean, &TopK,
    &Pad, &Upsampling, &Resample, &Interp,
    &SoftMax, &LRN, &InnerLRN, &GRN, &MVN, &Normalize,
    &GEMM, &LSTMCell, &CTCDecoder, &CTCGreedyDecoderSeqLen,
    &Gather, &GatherND, &GatherElements, &GatherElementsInRows, &ScatterUpdate, &ScatterElementsUpdate, &OneHot,
    &ReverseSequence, &StridedSlice, &Tile,
    &StubPriorBox, &StubPriorBoxClustered, &DetectionOutput, &Proposal, &RegionYolo, &ReorgYolo,
    &ROIPooling, &PSROIPooling, &ROIAlign,
    &ExpDetectionOutput, &ExpGenerateProposals, &ExpPriorGridGenerator, &ExpTopKROIs, &ROIFeatureExtractor,
};
// clang-format on

template <typename Key>
const StageType* findBy(Key StageKind::*member, Key key) {
    const auto* const found = std::ranges::find(kTypes, key, member);
    return found != std::end(kTypes) ? *found : nullptr;
}

} // namespace

std::span<const StageType* const> allStageTypes() {
    return kTypes;
}

const StageType* findStageType(int code) {
    return code >= 0 ? findBy(&StageKind::code, code) : nullptr;
}

const StageType* findStageType(std::string_view name) {
    return findBy(&StageKind::name, name);
}

} // namespace stagescope

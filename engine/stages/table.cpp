#include "stages/table.h"

#include <algorithm>
#include <array>

// The list declares the types too, so one that no other code names needs no header.
// clang-format off
#define STAGE_TYPES \
    SourceLayer, None, Unsupported, LoopStart, LoopEnd, \
    StubConcat, Split, Expand, Crop, Reshape, Copy, Permute, Convert, \
    StubConv, StubDeconv, StubFullyConnected, StubMaxPool, StubAvgPool, \
    Conv, Im2ColConvolution, RefConvolution, DepthConv, Deconvolution, DepthDeconv, FC, ConvND, \
    MaxPool, AvgPool, GlobalMaxPool, GlobalAvgPool, PoolND, \
    MyriadXHwOp, HwFcRelayout, \
    Relu, LeakyRelu, BiasRelu, BiasLeakyRelu, Bias, Scale, ScaleShift, PRelu, Power, Clamp, Elu, Swish, \
    Round, Sigmoid, Tanh, Log, Exp, Floor, Ceiling, Erf, Mish, Gelu, SoftPlus, HSwish, SCRelu, Abs, \
    Sum, Prod, Max, Div, Min, SquaredDiff, Equal, NotEqual, Greater, GreaterEqual, Less, LessEqual, \
    LogicalNot, LogicalAnd, LogicalOr, LogicalXor, Pow, FloorMod, Select, \
    ReduceAnd, ReduceMin, ReduceMax, ReduceSum, ReduceMean, TopK, \
    Pad, Upsampling, Resample, Interp, \
    SoftMax, LRN, InnerLRN, GRN, MVN, Normalize, \
    GEMM, LSTMCell, CTCDecoder, CTCGreedyDecoderSeqLen, \
    Gather, GatherND, GatherElements, GatherElementsInRows, ScatterUpdate, ScatterElementsUpdate, OneHot, \
    ReverseSequence, StridedSlice, Tile, \
    NonZero, StaticShapeNMS, StaticShapeNMSOnAllShaves, OutShapeOfReshape, Concat, Broadcast, \
    StubPriorBox, StubPriorBoxClustered, DetectionOutput, Proposal, RegionYolo, ReorgYolo, \
    ROIPooling, PSROIPooling, ROIAlign, \
    ExpDetectionOutput, ExpGenerateProposals, ExpPriorGridGenerator, ExpTopKROIs, ROIFeatureExtractor
// clang-format on

namespace stagescope {
namespace stages {

extern const StageType STAGE_TYPES;

} // namespace stages

namespace {

using namespace stages;

constexpr auto addressesOf(const auto&... types) {
    return std::array{&types...};
}

constexpr auto kTypes = addressesOf(STAGE_TYPES);

template <typename Key>
const StageType* findBy(Key StageKind::*member, Key key) {
    const auto found = std::ranges::find(kTypes, key, member);
    return found != kTypes.end() ? *found : nullptr;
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

#include "core/error.h"
#include "graph/rewriter.h"
#include "stages/answers.h"
#include "stages/cost/costs.h"
#include "stages/prepared.h"
#include "stages/shave_windows.h"
#include "stages/weight_layout.h"
#include "stages/window_math.h"

#include <limits>

namespace stagescope::stages {
namespace {

/// On weights: the id of their re-ordered copy, which the stages of one batch share.
constexpr std::string_view kReorderedMark = "swWeights";
/// On a stage, until its weights are re-ordered.
constexpr std::string_view kWeightsInIrOrder = "weightsInIrOrder";
constexpr std::int64_t kFewChannelPairs = 256;

bool isChannelMinor(DimsOrder order) {
    return order.position(Dim::C) == 0;
}

bool isDepthwise(StageRef stage) {
    return stage.is(DepthConv) || stage.is(DepthDeconv);
}

bool isTransposed(StageRef stage) {
    return stage.is(Deconvolution) || stage.is(DepthDeconv);
}

/// The firmware has a routine for odd kernels over few channels.
bool isSpatial(const Window& window, int inputChannels, int outputChannels) {
    return window.kernelX >= 3 && window.kernelX <= 11 && window.kernelX % 2 == 1 && window.kernelY > 1 &&
           std::int64_t{inputChannels} * outputChannels <= kFewChannelPairs;
}

WeightLayout layoutInIr(StageRef stage) {
    return isTransposed(stage) ? kInputsOutputsTaps : kOutputsInputsTaps;
}

WeightLayout layoutInBlob(StageRef stage) {
    const bool channelMinor = isChannelMinor(stage.input().order());
    if (stage.is(FC) || stage.is(DepthConv))
        return kTapsInputsOutputs;
    if (stage.is(DepthDeconv))
        return (channelMinor ? kTapsInputsOutputs : kOutputsInputsTaps).mirror();
    if (stage.is(Deconvolution))
        return kTapsOutputsInputs.mirror();
    if (!stage.is(Conv))
        return kOutputsTapsInputs;
    const Window& window = stage.params<ShaveWindowParams>().window;
    return channelMinor && isSpatial(window, stage.input().dim(Dim::C), stage.output().dim(Dim::C))
               ? kTapsInputsOutputs
               : kTapsOutputsInputs;
}

DataDesc flatWeightsDesc(const DataDesc& weights) {
    if (weights.rank() == 4)
        return weightsDesc(weights.dim(Dim::N), weights.dim(Dim::C), weights.dim(Dim::H) * weights.dim(Dim::W));
    return weightsDesc(weights.dim(Dim::C), weights.dim(Dim::H), weights.dim(Dim::W));
}

void addUnrolledInput(Rewriter& edit, StageRef stage) {
    constexpr int kSlack = 64;
    const Window& window = stage.params<ShaveWindowParams>().window;
    const double bytes = 2.0 * window.kernelX * window.kernelY * stage.input().dim(Dim::C) *
                             stage.output().dim(Dim::W) * stage.output().dim(Dim::H) +
                         kSlack;
    require(bytes < std::numeric_limits<int>::max(), "stage {0} needs {1} bytes to unroll its input, over 2 GiB",
            stage->name, bytes);
    edit.addScratch(stage, static_cast<int>(bytes));
}

void reorderWeights(Rewriter& edit, StageRef stage) {
    // Unrolling is only for channel-minor data.
    if (stage.is(Im2ColConvolution) && !isChannelMinor(stage.input().order()))
        edit.setKind(stage, Conv);
    const DataRef weights = stage.input(1);
    if (!weights->marks.has(kReorderedMark)) {
        const DataDesc desc = flatWeightsDesc(weights->desc);
        const DataRef reordered = edit.duplicate(
            weights, "@SW", desc, rearranged(weights->content, desc, layoutInIr(stage), layoutInBlob(stage)));
        edit.marks(weights).set(kReorderedMark, static_cast<int>(reordered.id()));
        // As in Intel's blobs, of the stages that share weights only the first gets scratch.
        if (stage.is(Im2ColConvolution) || stage.is(RefConvolution))
            addUnrolledInput(edit, stage);
    }
    edit.setInput(stage, 1, edit.graph().data(static_cast<DataId>(weights->marks.integer(kReorderedMark))));
    edit.marks(stage).erase(kWeightsInIrOrder);
}

/// The routines take planes or pixels, but not the rows that the hardware interleaves.
DimsOrder workingOrder(StageRef stage) {
    const DimsOrder order = stage.input().order();
    return order.position(Dim::C) == 1 ? order.withDimAt(Dim::C, 2) : order;
}

void windowOrders(StageRef stage, PortValues<DimsOrder>& orders) {
    if (workingOrder(stage) != stage.input().order())
        orders.inputs[0] = workingOrder(stage);
    orders.outputs[0] = workingOrder(stage);
}

void channelMinorOrders(StageRef stage, PortValues<DimsOrder>& orders) {
    orders.inputs[0] = stage.input().order().withDimAt(Dim::C, 0);
    orders.outputs[0] = stage.output().order().withDimAt(Dim::C, 0);
}

void weightedStrides(StageRef stage, PortValues<StrideRules>& strides) {
    if (stage.is(DepthConv) || (stage.is(DepthDeconv) && !isChannelMinor(stage.input().order())))
        return;
    strides.inputs[0] = strides.outputs[0] = StrideRules::compact();
}

void checkWeighted(StageRef stage) {
    expectPorts(stage, {{Precision::FP16}, {Precision::FP16}}, {{Precision::FP16}});
}

constexpr std::array<BufferSlot, 4> kWeightedBuffers{
    {{BufferSlot::Input, 0}, {BufferSlot::Output, 0}, {BufferSlot::Input, 1}, {BufferSlot::Scratch, 0, true}}};

constexpr StageType weighted(std::string_view name, int code,
                             void (*orders)(StageRef, PortValues<DimsOrder>&) = windowOrders) {
    StageType type{{name, code}};
    type.finalCheck = checkWeighted;
    type.orders = orders;
    type.strides = weightedStrides;
    type.finalLayout = reorderWeights;
    type.batch = splitBatch;
    type.scaling = Scaling::Absorbs;
    type.buffers = kWeightedBuffers;
    type.blankParams = blank<ShaveWindowParams>;
    type.kernel = runUnprepared<prepareWeighted>;
    type.cost = perProduct<Unit::DenseProduct>;
    return type;
}

} // namespace

PreparedKernel prepareWeighted(const KernelCall& sample, SharedFilters& /*shared*/) {
    const StageRef stage = sample.stage;
    Tensor weights = sample.input(1).loadExact();
    if (!stage->marks.has(kWeightsInIrOrder))
        weights = rearranged(weights, flatWeightsDesc(sample.input(1).desc), layoutInBlob(stage), layoutInIr(stage));
    const Shape shape = sample.output().desc.shape();
    if (stage.is(FC))
        return [shape, wide = weights.converted(Precision::FP32)](const KernelCall& call) {
            call.output().store(connectFully(call.input().load(), wide, shape, call.accumulation));
        };
    const int groups = isDepthwise(stage) ? sample.input().desc.dim(Dim::C) : 1;
    const Window window = stage.params<ShaveWindowParams>().window;
    if (!isTransposed(stage) && sample.accumulation == Accumulation::FP32)
        if (std::optional<ViewSliding> sliding = slidingConvolution(sample, weights, window, groups))
            return [ready = std::move(*sliding)](const KernelCall& call) {
                ready.run(call.input().bytes, call.output().bytes);
            };
    const auto apply = isTransposed(stage) ? deconvolve : convolve;
    return [=, wide = weights.converted(Precision::FP32)](const KernelCall& call) {
        call.output().store(apply(call.input().load(), wide, window, groups, shape, call.accumulation));
    };
}

constexpr StageType Conv = weighted("Conv", 0);
constexpr StageType FC = weighted("FC", 4, channelMinorOrders);
constexpr StageType DepthConv = costing(weighted("DepthConv", 8), perProduct<Unit::DepthwiseProduct>);
constexpr StageType Deconvolution = costing(weighted("Deconvolution", 22), deconvolutionCost);
constexpr StageType Im2ColConvolution = weighted("Im2ColConvolution", 49);
constexpr StageType RefConvolution =
    costing(weighted("RefConvolution", 58, channelMinorOrders), perProduct<Unit::DepthwiseProduct, 2>);
constexpr StageType DepthDeconv = costing(weighted("DepthDeconv", 63), deconvolutionCost);

const StageType& shaveConvolutionFor(const Window& window, int inputChannels, int outputChannels) {
    const bool pointwise = window.kernelX == 1 && window.kernelY == 1 && !window.dilated();
    const bool wide3x3 = window.kernelX == 3 && window.kernelY == 3 && inputChannels > 3;
    return pointwise || wide3x3 || isSpatial(window, inputChannels, outputChannels) ? Conv : Im2ColConvolution;
}

StageRef addShaveWeighted(Rewriter& edit, const StageType& type, std::string name, DataRef input, DataRef weights,
                          DataRef output, ShaveWindowParams params) {
    // A snapshot must compute what its blob will, and the blob has no dilation for these.
    if (&type == &Deconvolution || &type == &DepthDeconv)
        params.window.dilationX = params.window.dilationY = 1;
    const StageRef stage = edit.addStage(type, std::move(name), {input, weights}, {output}, params);
    edit.marks(stage).set(kWeightsInIrOrder, true);
    return stage;
}

} // namespace stagescope::stages

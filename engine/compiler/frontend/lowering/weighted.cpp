#include "compiler/faults/table.h"
#include "compiler/frontend/lowering/weighted_limits.h"
#include "compiler/hw/constants.h"
#include "core/require_counted.h"
#include "network/views/window.h"
#include "stages/dilation.h"
#include "stages/volumes.h"

#include <algorithm>

namespace stagescope::lowering {
namespace {

using namespace stages;

/// A window along one axis.
struct Slide {
    int kernel = 1, stride = 1, dilation = 1;
    int before = 0, after = 0;

    int extent() const { return (kernel - 1) * dilation + 1; }
};

/// Width, height and depth.
using Slides = std::array<Slide, 3>;
constexpr std::array kSpatialDims{Dim::W, Dim::H, Dim::D};
/// Keeps the arithmetic on windows inside 32 bits.
constexpr int kMaxWindowValue = 1 << 15;

bool isVolume(const Lowering& layer) {
    return layer.input().rank() == 5;
}

void readSlides(std::string_view key, const Shape& values, int Slide::*member, Slides& slides) {
    for (std::size_t axis = 0; axis < values.size(); ++axis) {
        const std::int64_t value = values[values.size() - 1 - axis];
        require(value >= 0 && value <= kMaxWindowValue, "its {0} cannot be {1}", key, value);
        slides.at(axis).*member = static_cast<int>(value);
    }
}

math::Window windowOf(const Lowering& layer) {
    const layers::Call call(layer.layer, {{Precision::FP16, layer.input()->desc.shape()}},
                            [](int) { return Tensor(); });
    if (layer.layer.type == "Pooling")
        return layers::poolingOf(call).window;
    const layers::Filter filter = layers::filterOf(call);
    math::Window window = filter.window;
    // Intel's compiler pads as if the result of a deconvolution were a whole number of strides.
    const std::string mode = layer.attributes().text("auto_pad", "");
    for (std::size_t axis = 0; filter.transposed && mode.starts_with("same") && axis < window.kernel.size(); ++axis)
        window.sharePadding(axis, window.extent(axis) - window.strides[axis], mode == "same_upper");
    return window.padsBegin == filter.window.padsBegin || layer.strikes(Fault::ShiftedDeconvolution) ? window
                                                                                                     : filter.window;
}

Slides slidesOf(const Lowering& layer) {
    layer.expectPorts(1, 1);
    const int rank = layer.input().rank();
    require(rank == 4 || rank == 5, "its input has rank {0}, but the stick slides windows only over ranks 4 and 5",
            rank);
    const math::Window window = windowOf(layer);
    Slides slides;
    readSlides("kernel", window.kernel, &Slide::kernel, slides);
    readSlides("strides", window.strides, &Slide::stride, slides);
    readSlides("dilations", window.dilations, &Slide::dilation, slides);
    readSlides("pads_begin", window.padsBegin, &Slide::before, slides);
    readSlides("pads_end", window.padsEnd, &Slide::after, slides);
    return slides;
}

Window planeOf(const Slides& slides) {
    const auto& [x, y, z] = slides;
    return {x.kernel, y.kernel, x.stride, y.stride, x.before, x.after, y.before, y.after, x.dilation, y.dilation};
}

/// A window that is as high as the input never moves down, so it may as well have the equal strides that the hardware
/// needs.
Window withIdleStrideMatched(Window window, DataRef input) {
    if (window.kernelY == input.dim(Dim::H) + window.padTop + window.padBottom)
        window.strideY = window.strideX;
    return window;
}

VolumeParams volumeOf(const Lowering& layer, const Slides& slides) {
    for (std::size_t axis = 0; axis < slides.size(); ++axis) {
        const Dim dim = kSpatialDims[axis];
        const Slide& slide = slides[axis];
        const int size = (layer.input().dim(dim) + slide.before + slide.after - slide.extent()) / slide.stride + 1;
        require(layer.output().dim(dim) == size,
                "its output has size {0} along {1}, but over three axes the stick rounds down, to {2}",
                layer.output().dim(dim), toString(dim), size);
    }
    const Slide& z = slides[2];
    return {planeOf(slides), z.kernel, z.stride, z.before, z.after, z.dilation};
}

int groupsOf(const Lowering& layer) {
    const int groups = layer.integer("group", 1);
    const int inputs = layer.input().dim(Dim::C);
    const int outputs = layer.output().dim(Dim::C);
    require(groups > 0 && inputs % groups == 0 && outputs % groups == 0,
            "its {0} input and {1} output channels do not make {2} equal groups", inputs, outputs, groups);
    return groups;
}

void expectValues(DataRef constant, const Shape& shape) {
    requireCounted(constant->desc.elementCount() == elementCount(shape), "{1} has {0} value, but needs {2}",
                   "{1} has {0} values, but needs {2}", constant->desc.elementCount(), constant->name,
                   elementCount(shape));
}

DataRef shaped(const Lowering& layer, DataRef flat, std::string_view suffix, const Shape& shape) {
    if (flat.is(DataUsage::Fake))
        return flat;
    expectValues(flat, shape);
    return layer.edit.duplicate(flat, suffix, DataDesc::fromShape(Precision::FP16, shape));
}

StageRef addWeightedStub(const Lowering& layer, const StageType& type, std::string_view suffix,
                         const Shape& weightsShape, const WeightedParams& params) {
    const DataRef flatWeights = layer.weights();
    const DataRef flatBiases = layer.biases();
    const DataRef weights = shaped(layer, flatWeights, suffix, weightsShape);
    const DataRef biases = shaped(layer, flatBiases, suffix, {layer.output().dim(Dim::C)});
    const StageRef stub = layer.edit.addStage(
        type, layer.name(), {layer.input(), weights, biases, layer.edit.addFake()}, {layer.output()}, params);
    if (layer.attributes().has(hw::kGivenScale))
        layer.edit.marks(stub).set(hw::kGivenScale, layer.attributes().real(hw::kGivenScale));
    return stub;
}

Shape filterShape(const Lowering& layer, const WeightedParams& params) {
    return {layer.output().dim(Dim::C), layer.input().dim(Dim::C) / params.groups, params.window.kernelY,
            params.window.kernelX};
}

/// The blob has no field for a deconvolution's dilation, so its kernel gets zeros between the taps.
void spreadKernel(Rewriter& edit, StageRef stub, const Slide& x, const Slide& y) {
    edit.setInput(stub, 1, withGapsBetweenTaps(edit, stub.input(1), x.dilation, y.dilation));
    auto params = stub.params<WeightedParams>();
    params.window.kernelX = x.extent();
    params.window.kernelY = y.extent();
    params.window.dilationX = params.window.dilationY = 1;
    edit.setParams(stub, params);
}

void lowerVolumeConvolution(const Lowering& layer, VolumeParams params) {
    require(groupsOf(layer) == 1, "the stick has no grouped convolution over three axes");
    params.softwareReason = convolutionLimit(layer, params.plane);
    const int outputs = layer.output().dim(Dim::C);
    const DataRef flatWeights = layer.weights();
    DataRef biases = layer.biases();
    // The stage always adds biases.
    if (biases.is(DataUsage::Fake) && outputs > 1 && !layer.strikes(Fault::VolumeWithoutBiases))
        biases = layer.edit.addConstant(layer.name() + "@biases", DataDesc::fromShape(Precision::FP16, {outputs}),
                                        Tensor(Precision::FP16, {outputs}));
    expectValues(biases, {outputs});
    const DataRef weights =
        shaped(layer, flatWeights, "@conv3d",
               {outputs, layer.input().dim(Dim::C), params.kernelZ, params.plane.kernelY, params.plane.kernelX});
    layer.edit.addStage(ConvND, layer.name(), {layer.input(), weights, biases}, {layer.output()}, params);
}

} // namespace

void lowerConvolution(const Lowering& layer) {
    const Slides slides = slidesOf(layer);
    if (isVolume(layer))
        return lowerVolumeConvolution(layer, volumeOf(layer, slides));
    WeightedParams params{withIdleStrideMatched(planeOf(slides), layer.input()), groupsOf(layer)};
    params.softwareReason = convolutionLimit(layer, params.window);
    params.tryHardware = params.softwareReason.empty();
    addWeightedStub(layer, StubConv, "@conv", filterShape(layer, params), params);
}

void lowerDeconvolution(const Lowering& layer) {
    const Slides slides = slidesOf(layer);
    require(!isVolume(layer), "the stick has no deconvolution over three axes");
    // The passes treat every deconvolution as bound for the hardware; replaceDeconvByConv decides which get there.
    const WeightedParams params{.window = planeOf(slides),
                                .groups = groupsOf(layer),
                                .tryHardware = true,
                                .softwareReason = optionsLimit(layer)};
    const StageRef stub = addWeightedStub(layer, StubDeconv, "@deconv", filterShape(layer, params), params);
    const auto& [x, y, z] = slides;
    if ((x.extent() != x.kernel || y.extent() != y.kernel) && !layer.strikes(Fault::LostDilation))
        spreadKernel(layer.edit, stub, x, y);
}

void lowerPooling(const Lowering& layer) {
    Slides slides = slidesOf(layer);
    const std::string method = layer.attributes().text("pool-method", "max");
    require(method == "max" || method == "avg", "its pool-method is \"{0}\", not max or avg", method);
    const bool average = method == "avg";
    const bool excludePad = layers::excludesPadding(layer.attributes());

    if (isVolume(layer)) {
        VolumeParams params = volumeOf(layer, slides);
        params.average = average;
        params.excludePad = excludePad;
        params.softwareReason = poolingLimit(layer, params.plane, average, excludePad);
        layer.edit.addStage(PoolND, layer.name(), {layer.input()}, {layer.output()}, params);
        return;
    }
    // Where the output's size was rounded up, the last window needs more padding than the layer declares.
    for (std::size_t axis = 0; axis < 2; ++axis) {
        Slide& slide = slides[axis];
        const int reach = (layer.output().dim(kSpatialDims[axis]) - 1) * slide.stride + slide.kernel;
        slide.after = std::max(slide.after, reach - slide.before - layer.input().dim(kSpatialDims[axis]));
    }
    PoolParams params{withIdleStrideMatched(planeOf(slides), layer.input()), excludePad};
    params.softwareReason = poolingLimit(layer, params.window, average, excludePad);
    params.tryHardware = params.softwareReason.empty();
    layer.edit.addStage(average ? StubAvgPool : StubMaxPool, layer.name(), {layer.input()}, {layer.output()}, params);
}

void lowerFullyConnected(const Lowering& layer) {
    layer.expectPorts(1, 1);
    const DataRef input = layer.input();
    const DataDesc output = layer.output()->desc;
    const int outputs = layer.integer("out-size");
    requireCounted(output.dims.has(Dim::N) && std::int64_t{outputs} * output.dim(Dim::N) == output.elementCount(),
                   "its output {1} is not a batch of {0} value", "its output {1} is not a batch of {0} values", outputs,
                   toString(output.shape()));
    WeightedParams params{.softwareReason = fullyConnectedLimit(layer)};
    params.tryHardware = params.softwareReason.empty();
    addWeightedStub(layer, StubFullyConnected, "@fc",
                    {outputs, input.dim(Dim::C), std::int64_t{input.dim(Dim::H, 1)} * input.dim(Dim::W, 1)}, params);
}

} // namespace stagescope::lowering

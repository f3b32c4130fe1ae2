#include "stages/volumes.h"

#include "core/require_counted.h"
#include "network/math/axes.h"
#include "network/math/convolution.h"
#include "network/math/pooling.h"
#include "stages/answers.h"
#include "stages/cost/costs.h"
#include "stages/kernel.h"

namespace stagescope::stages {
namespace {

constexpr int kAxes = 3;
constexpr int kMaximum = 1, kAverage = 2, kRoundDown = 3;

void describeAxes(Fields& fields, const std::string& name, int& x, int& y, int& z) {
    int axes = kAxes;
    fields.count(name + "Count", axes);
    requireCounted<InputError>(axes == kAxes, "a window over {0} axis is not supported",
                               "a window over {0} axes is not supported", axes);
    fields.word(name + "X", x);
    fields.word(name + "Y", y);
    fields.word(name + "Z", z);
}

math::Window volumeWindow(const KernelCall& call) {
    const auto& params = call.stage.params<VolumeParams>();
    const Window& plane = params.plane;
    return {.kernel = {params.kernelZ, plane.kernelY, plane.kernelX},
            .strides = {params.strideZ, plane.strideY, plane.strideX},
            .dilations = {params.dilationZ, plane.dilationY, plane.dilationX},
            .padsBegin = {params.padFront, plane.padTop, plane.padLeft},
            .padsEnd = {params.padBack, plane.padBottom, plane.padRight},
            .outputSize = math::subShape(call.output().desc.shape(), 2)};
}

void runConvolution(const KernelCall& call) {
    math::Convolution convolution{volumeWindow(call), call.stage.params<VolumeParams>().groups,
                                  call.accumulation == Accumulation::FP16};
    // The blob has the kernel's size only in the weights.
    convolution.window.kernel = math::subShape(call.input(1).desc.shape(), 2);
    const Tensor biases = call.input(2) ? call.input(2).load() : Tensor();
    call.output().store(math::convolve(call.input().load(), call.input(1).load(), biases, convolution));
}

void runPooling(const KernelCall& call) {
    const auto& params = call.stage.params<VolumeParams>();
    const Tensor input = call.input().load();
    call.output().store(params.average ? math::averagePool(input, volumeWindow(call), params.excludePad)
                                       : math::maxPool(input, volumeWindow(call)));
}

void checkPorts(StageRef stage) {
    expectPorts(stage, std::vector<Accepted>(stage.is(ConvND) ? 3 : 1, {Precision::FP16}), {{Precision::FP16}});
}

void planarOutput(StageRef stage, PortValues<DimsOrder>& orders) {
    orders.outputs[0] = stage.input().order().withDimAt(Dim::C, kAxes);
}

void compactActivations(StageRef /*stage*/, PortValues<StrideRules>& strides) {
    strides.inputs[0] = strides.outputs[0] = StrideRules::compact();
}

constexpr StageType volume(std::string_view name, int code, Scaling scaling, void (*kernel)(const KernelCall&)) {
    StageType type{{name, code}};
    type.initialCheck = checkPorts;
    type.orders = planarOutput;
    type.strides = compactActivations;
    type.scaling = scaling;
    type.buffers = kOutputSecond;
    type.blankParams = blank<VolumeParams>;
    type.kernel = kernel;
    return type;
}

} // namespace

void VolumeParams::describe(Fields& fields) {
    const bool pools = fields.stage().is(PoolND);
    if (pools)
        describeAxes(fields, "kernelSize", plane.kernelX, plane.kernelY, kernelZ);
    describeAxes(fields, "padsBegin", plane.padLeft, plane.padTop, padFront);
    describeAxes(fields, "padsEnd", plane.padRight, plane.padBottom, padBack);
    describeAxes(fields, "stride", plane.strideX, plane.strideY, strideZ);
    if (!pools) {
        describeAxes(fields, "dilation", plane.dilationX, plane.dilationY, dilationZ);
        return fields.word("groups", groups);
    }
    constexpr std::array<std::string_view, 3> kMethods{"", "max", "avg"};
    int method = average ? kAverage : kMaximum;
    fields.derived("interleaved", 0);
    fields.choice("method", method, kMethods);
    average = method == kAverage;
    fields.derived("rounding", kRoundDown);
    fields.flag("excludePad", excludePad);
}

constexpr StageType ConvND =
    costing(volume("ConvND", 116, Scaling::Absorbs, runConvolution), perProduct<Unit::DepthwiseProduct, 2>);
constexpr StageType PoolND = costing(volume("PoolND", 118, Scaling::Passes, runPooling), poolingCost);

} // namespace stagescope::stages

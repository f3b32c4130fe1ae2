#include "stages/shave_windows.h"

#include "stages/answers.h"
#include "stages/cost/costs.h"
#include "stages/window_math.h"

namespace stagescope::stages {
namespace {

bool isPooling(StageRef stage) {
    return stage.is(MaxPool) || stage.is(AvgPool) || stage.is(GlobalMaxPool) || stage.is(GlobalAvgPool);
}

void poolOrders(StageRef stage, PortValues<DimsOrder>& orders) {
    orders.inputs[0] = orders.outputs[0] = stage.input().order();
}

/// The routines for channel-minor data cannot skip over padding in their input.
void poolStrides(StageRef stage, PortValues<StrideRules>& strides) {
    if (stage.input().order().position(Dim::C) == 0)
        strides.inputs[0] = StrideRules::compact();
}

void checkPool(StageRef stage) {
    expectPorts(stage, {{Precision::FP16}}, {{Precision::FP16}});
}

void runMaxPool(const KernelCall& call) {
    const auto& params = call.stage.params<ShaveWindowParams>();
    call.output().store(poolMaximum(call.input().load(), params.window, call.output().desc.shape()));
}

void runAvgPool(const KernelCall& call) {
    const auto& params = call.stage.params<ShaveWindowParams>();
    call.output().store(poolAverage(call.input().load(), params.window, params.excludePad, call.output().desc.shape()));
}

constexpr std::array<BufferSlot, 2> kPoolBuffers{{{BufferSlot::Input, 0}, {BufferSlot::Output, 0}}};

constexpr StageType pooling(std::string_view name, int code, void (*kernel)(const KernelCall&), bool global) {
    StageType type{{name, code}};
    type.finalCheck = checkPool;
    type.orders = poolOrders;
    type.strides = global ? nullptr : poolStrides;
    type.scaling = Scaling::Passes;
    type.buffers = kPoolBuffers;
    type.blankParams = blank<ShaveWindowParams>;
    type.kernel = kernel;
    type.cost = poolingCost;
    return type;
}

} // namespace

void ShaveWindowParams::describe(Fields& fields) {
    const StageRef stage = fields.stage();
    if (!softwareReason.empty())
        fields.note("softwareReason", softwareReason.text());
    if (stage.is(FC))
        return;
    fields.word("kernelSizeX", window.kernelX);
    fields.word("kernelSizeY", window.kernelY);
    fields.word("kernelStrideX", window.strideX);
    fields.word("kernelStrideY", window.strideY);
    fields.word("padLeft", window.padLeft);
    fields.word("padTop", window.padTop);
    if (isPooling(stage)) {
        fields.flag("excludePad", excludePad);
    } else if (!stage.is(Deconvolution) && !stage.is(DepthDeconv)) {
        fields.word("dilationX", window.dilationX);
        fields.word("dilationY", window.dilationY);
    }
}

constexpr StageType MaxPool = pooling("MaxPool", 1, runMaxPool, false);
constexpr StageType AvgPool = pooling("AvgPool", 2, runAvgPool, false);
constexpr StageType GlobalAvgPool = pooling("GlobalAvgPool", 59, runAvgPool, true);
constexpr StageType GlobalMaxPool = pooling("GlobalMaxPool", 60, runMaxPool, true);

} // namespace stagescope::stages

#include "stages/stubs.h"

#include "core/require_counted.h"
#include "stages/answers.h"
#include "stages/window_math.h"

#include <fmt/core.h>

#include <algorithm>

namespace stagescope::stages {
namespace {

void describeWindow(Fields& fields, Window& window) {
    fields.word("kernelSizeX", window.kernelX);
    fields.word("kernelSizeY", window.kernelY);
    fields.word("kernelStrideX", window.strideX);
    fields.word("kernelStrideY", window.strideY);
    fields.word("padLeft", window.padLeft);
    fields.word("padRight", window.padRight);
    fields.word("padTop", window.padTop);
    fields.word("padBottom", window.padBottom);
}

void describeHardwareUse(Fields& fields, bool& tryHardware, HardwareTail& tail, const Message& softwareReason) {
    fields.flag("tryHW", tryHardware);
    if (!softwareReason.empty())
        fields.note("softwareReason", softwareReason.text());
    if (tail.withRelu) {
        fields.flag("withReLU", tail.withRelu);
        fields.real("negativeSlope", tail.negativeSlope);
    }
    if (tail.withClamp)
        fields.real("clampMax", tail.clampMax);
    if (tail.pool)
        fields.note("withPool",
                    fmt::format("{}x{}, stride {}", tail.pool->kernelX, tail.pool->kernelY, tail.pool->strideX));
}

void checkWeighted(StageRef stage) {
    expectPorts(stage, std::vector<Accepted>(4, {Precision::FP16}), {{Precision::FP16}});
}

/// Combines each value with its channel's entry in `perChannel`, unless that port is fake.
template <typename Combine>
void applyPerChannel(Tensor& result, const StridedView& perChannel, Combine combine) {
    if (!perChannel)
        return;
    const std::vector<float> entries = perChannel.load().floats();
    const int axis = axisOfDim(Dim::C, result.rank());
    const std::int64_t channels = result.shape()[axis];
    requireCounted(std::ssize(entries) >= channels, "{0} value cannot serve {1} channels",
                   "{0} values cannot serve {1} channels", entries.size(), channels);
    const std::int64_t plane = elementCount({result.shape().begin() + axis + 1, result.shape().end()});
    const std::span<float> values = result.values<float>();
    for (std::int64_t row = 0; row * plane < std::ssize(values); ++row)
        for (float& value : values.subspan(row * plane, plane))
            value = combine(value, entries[row % channels]);
}

void storeWithTail(const KernelCall& call, Tensor result, const HardwareTail& tail) {
    if (tail.withRelu)
        for (float& value : result.values<float>())
            if (value < 0)
                value = tail.negativeSlope == 0 ? 0 : value * tail.negativeSlope;
    if (tail.withClamp)
        for (float& value : result.values<float>())
            value = std::min(std::max(value, 0.0F), tail.clampMax);
    call.output().store(tail.pool ? poolMaximum(result, *tail.pool, call.output().desc.shape()) : result);
}

void storeWeighted(const KernelCall& call, Tensor sums) {
    applyPerChannel(sums, call.input(2), std::plus());
    applyPerChannel(sums, call.input(3), std::multiplies());
    storeWithTail(call, std::move(sums), call.stage.params<WeightedParams>().tail);
}

void runStubConv(const KernelCall& call) {
    const auto& params = call.stage.params<WeightedParams>();
    DataDesc sums = call.output().desc;
    if (const auto& pool = params.tail.pool)
        sums = sums.withDim(Dim::W, sums.dim(Dim::W) * pool->strideX).withDim(Dim::H, sums.dim(Dim::H) * pool->strideY);
    storeWeighted(call, convolve(call.input().load(), call.input(1).load(), params.window, params.groups, sums.shape(),
                                 call.accumulation));
}

void runStubDeconv(const KernelCall& call) {
    const auto& params = call.stage.params<WeightedParams>();
    storeWeighted(call, deconvolve(call.input().load(), call.input(1).load(), params.window, params.groups,
                                   call.output().desc.shape(), call.accumulation));
}

void runStubFullyConnected(const KernelCall& call) {
    storeWeighted(
        call, connectFully(call.input().load(), call.input(1).load(), call.output().desc.shape(), call.accumulation));
}

void runStubPool(const KernelCall& call) {
    const auto& params = call.stage.params<PoolParams>();
    const Tensor input = call.input().load();
    const Shape shape = call.output().desc.shape();
    storeWithTail(call,
                  call.stage.is(StubMaxPool) ? poolMaximum(input, params.window, shape)
                                             : poolAverage(input, params.window, params.excludePad, shape),
                  params.tail);
}

constexpr StageType weightedStub(std::string_view name, void (*kernel)(const KernelCall&)) {
    StageType type{{name}};
    type.initialCheck = checkWeighted;
    type.batch = splitBatch;
    type.scaling = Scaling::Absorbs;
    type.blankParams = blank<WeightedParams>;
    type.kernel = kernel;
    return type;
}

/// A pooling needs no splitting over the batch, whose items it treats as more channels.
constexpr StageType poolStub(std::string_view name) {
    StageType type{{name}};
    type.initialCheck = allFp16;
    type.scaling = Scaling::Passes;
    type.blankParams = blank<PoolParams>;
    type.kernel = runStubPool;
    return type;
}

} // namespace

void WeightedParams::describe(Fields& fields) {
    if (!fields.stage().is(StubFullyConnected)) {
        describeWindow(fields, window);
        fields.word("dilationX", window.dilationX);
        fields.word("dilationY", window.dilationY);
        fields.word("groupSize", groups);
    }
    fields.real("scaleFactor", scaleFactor);
    describeHardwareUse(fields, tryHardware, tail, softwareReason);
}

void PoolParams::describe(Fields& fields) {
    describeWindow(fields, window);
    fields.flag("excludePad", excludePad);
    describeHardwareUse(fields, tryHardware, tail, softwareReason);
}

constexpr StageType StubConv = weightedStub("StubConv", runStubConv);
constexpr StageType StubDeconv = weightedStub("StubDeconv", runStubDeconv);
constexpr StageType StubFullyConnected = weightedStub("StubFullyConnected", runStubFullyConnected);
constexpr StageType StubMaxPool = poolStub("StubMaxPool");
constexpr StageType StubAvgPool = poolStub("StubAvgPool");

bool isDepthwiseStub(StageRef stub) {
    const int groups = stub.params<WeightedParams>().groups;
    return groups == stub.input().dim(Dim::C) && groups == stub.output().dim(Dim::C);
}

bool isGlobalPoolStub(StageRef stub) {
    const Window& window = stub.params<PoolParams>().window;
    return stub.output().dim(Dim::W) == 1 && stub.output().dim(Dim::H) == 1 &&
           window.kernelX - window.padLeft >= stub.input().dim(Dim::W) &&
           window.kernelY - window.padTop >= stub.input().dim(Dim::H);
}

} // namespace stagescope::stages

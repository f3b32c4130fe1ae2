#include "stages/dynamic.h"

#include "network/math/movement.h"
#include "network/math/reshaping.h"
#include "network/math/selection.h"
#include "stages/definition.h"
#include "stages/structural.h"

#include <algorithm>

namespace stagescope::stages {
namespace {

using enum Precision;

/// The rest of the output keeps what it held, which is all that can be relied on for the device.
void storeWithSizes(const KernelCall& call, const Tensor& found) {
    const StridedView& output = call.output();
    math::expectRank(output.desc.shape(), 2);
    const std::vector<Dim> axes = output.desc.axes();
    const Shape& shape = found.shape();
    if (found.size() > 0)
        output.region({}, {{axes[0], static_cast<int>(shape[0])}, {axes[1], static_cast<int>(shape[1])}}).store(found);
    call.output(1).store(Tensor::fromIntegers({2}, shape));
}

void runNonZero(const KernelCall& call) {
    storeWithSizes(call, math::nonZero(call.input().load()));
}

void runSuppression(const KernelCall& call) {
    const auto single = [&](int port) {
        Tensor values = call.input(port).load();
        require(values.size() == 1, "input {0} should hold one value", port);
        return values;
    };
    const math::Suppression options{single(2).integers()[0], single(3).floats()[0], single(4).floats()[0],
                                    call.stage.params<SuppressionParams>().centred};
    storeWithSizes(call, math::selectBoxes(call.input(0).load(), call.input(1).load(), options));
}

void runPattern(const KernelCall& call) {
    const Shape shape = math::resolvedPattern(call.input(0).load().integers(), call.input(1).load().integers(),
                                              call.stage.params<PatternParams>().specialZero);
    call.output().store(Tensor::fromIntegers({std::ssize(shape)}, shape));
}

void runConcat(const KernelCall& call) {
    std::vector<Tensor> parts;
    for (const StridedView& input : call.inputs)
        parts.push_back(input.loadExact());
    call.output().store(math::concat(parts, axisOf(call.input().desc, call.stage.params<ConcatParams>().axis)));
}

void runBroadcast(const KernelCall& call) {
    Tensor input = call.input().loadExact();
    const Shape target = call.output().desc.shape();
    if (call.stage.params<BroadcastParams>().mode == BroadcastParams::Mode::Explicit) {
        const Shape axes = call.input(2).load().integers();
        math::expectRank(input.shape(), axes.size());
        Shape placed(target.size(), 1);
        for (std::size_t axis = 0; axis < axes.size(); ++axis)
            placed[math::axisIndex(axes[axis], target.size())] = input.shape()[axis];
        input = input.reshaped(placed);
    }
    call.output().store(math::broadcast(input, target));
}

/// Intel's compiler, which gives the result a shape edge, leaves the ports in whatever layout they have.
template <typename Value, void (*Answer)(StageRef, PortValues<Value>&)>
void unlessIntels(StageRef stage, PortValues<Value>& values) {
    if (!stage.output()->shapeEdge)
        Answer(stage, values);
}

/// Five inputs and two outputs, and scratch if it has any.
constexpr auto kSuppressionBuffers = [] {
    auto slots = kBuffersInTurn<5, 2, 1>;
    slots.back().andLater = true;
    return slots;
}();

constexpr StageType suppression(ShaveNeed shaves) {
    StageType type = shaveStage<SuppressionParams>("StaticShapeNMS", 130, runSuppression);
    type.initialCheck = [](StageRef stage) {
        expectPorts(stage, {{FP16}, {FP16}, {I32}, {FP16}, {FP16}}, {{I32}, {I32}});
    };
    type.orders = unlessIntels<DimsOrder, allInIrOrder>;
    type.strides = unlessIntels<StrideRules, allCompact>;
    type.shaves = shaves;
    type.buffers = kSuppressionBuffers;
    type.cost = [](StageRef stage, Work& work) { onShaves(stage, work, Unit::Searched, elementsOf(stage.input(1))); };
    return type;
}

template <typename P>
constexpr StageType ofOpenSizes(std::string_view name, int code, void (*kernel)(const KernelCall&)) {
    StageType type = shaveStage<P>(name, code, kernel);
    type.initialCheck = allLikeInput;
    type.buffers = kInputsThenOutput;
    type.cost = perOutput<Unit::Moved>;
    return type;
}

void anyStrides(StageRef /*stage*/, PortValues<StrideRules>& strides) {
    std::ranges::fill(strides.inputs, StrideRules::any());
    std::ranges::fill(strides.outputs, StrideRules::any());
}

void broadcastOrder(StageRef stage, PortValues<DimsOrder>& orders) {
    const DimsOrder order = DimsOrder::forRank(stage.output().rank());
    const bool channelsAreInnermost = stage.input().rank() >= 3 && stage.input().order().at(0) == Dim::C;
    orders.outputs[0] = channelsAreInnermost ? order.withDimAt(Dim::C, 0) : order;
}

} // namespace

void SuppressionParams::describe(Fields& fields) {
    fields.flag("centred", centred);
    fields.derived("usesScratch", fields.stage()->scratch.empty() ? 0 : 1);
}

void PatternParams::describe(Fields& fields) {
    fields.flag("specialZero", specialZero);
}

void ConcatParams::describe(Fields& fields) {
    fields.position("axis", axis, fields.stage().input().order());
    fields.derived("inputs", fields.stage().inputCount());
}

void BroadcastParams::describe(Fields& fields) {
    auto number = static_cast<int>(mode);
    fields.choice("mode", number, kModeNames);
    require(number >= 0 && number < std::ssize(kModeNames), "{0} cannot be {1}", "mode", number);
    mode = static_cast<Mode>(number);
}

constinit const StageType NonZero = [] {
    StageType type = shaveStage("NonZero", 122, runNonZero);
    type.initialCheck = [](StageRef stage) { expectPorts(stage, {{FP16, U8, I32}}, {{I32}, {I32}}); };
    type.orders = unlessIntels<DimsOrder, allInIrOrder>;
    type.strides = unlessIntels<StrideRules, allCompact>;
    type.buffers = kBuffersInTurn<1, 2>;
    type.cost = perInput<Unit::Searched>;
    return type;
}();

constinit const StageType StaticShapeNMS = suppression(ShaveNeed::OnlyOne);
constinit const StageType StaticShapeNMSOnAllShaves = suppression(ShaveNeed::NeedMax);
constinit const StageType OutShapeOfReshape = ofOpenSizes<PatternParams>("OutShapeOfReshape", 127, runPattern);

constinit const StageType Concat = [] {
    StageType type = ofOpenSizes<ConcatParams>("Concat", 128, runConcat);
    type.orders = [](StageRef stage, PortValues<DimsOrder>& orders) { StubConcat.orders(stage, orders); };
    type.strides = anyStrides;
    return type;
}();

constinit const StageType Broadcast = [] {
    StageType type = ofOpenSizes<BroadcastParams>("Broadcast", 129, runBroadcast);
    type.initialCheck = nullptr;
    type.orders = broadcastOrder;
    type.strides = anyStrides;
    type.shaves = ShaveNeed::NotNeeded;
    return type;
}();

bool returnsSizes(StageRef stage) {
    return stage.is(NonZero) || stage.is(StaticShapeNMS) || stage.is(StaticShapeNMSOnAllShaves);
}

} // namespace stagescope::stages

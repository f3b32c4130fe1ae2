#include "compiler/hw/estimate.h"

#include "compiler/hw/stubs.h"
#include "compiler/passes/editing.h"
#include "compiler/passes/placement.h"
#include "stages/eltwise.h"
#include "stages/structural.h"

#include <algorithm>

namespace stagescope::hw {
namespace {

using namespace stages;

std::int64_t bytesOf(DataRef data) {
    const int width = data.dim(Dim::W, 1);
    return Planes{width, data->desc.elementCount() / width}.bytes();
}

bool staysInCmx(DataRef data) {
    return data->marks.has(kStaysInCmx);
}

/// The tensor that this one will be a view of.
DataRef sourceOf(DataRef data) {
    while (!staysInCmx(data) && data.producer() && passes::isOneOf(data.producer(), {&Split, &Crop, &Reshape}))
        data = data.producer().input();
    return data;
}

DataRef targetOf(DataRef data) {
    while (!staysInCmx(data) && data.soleConsumer() && passes::isOneOf(data.soleConsumer(), {&StubConcat, &Reshape}))
        data = data.soleConsumer().output();
    return data;
}

/// Such a stage leaves tensors little of CMX.
bool takesAllShaves(StageRef stage) {
    return stage && !wantsHardware(stage) && shaveNeed(stage) == ShaveNeed::NeedMax;
}

bool mustBeInDdr(DataRef data) {
    const StageRef producer = data.producer();
    return !producer || takesAllShaves(producer) ||
           (producer.is(StubConcat) &&
            std::ranges::any_of(producer.inputs(), [](DataRef part) { return takesAllShaves(part.producer()); }));
}

/// See forwardTiles and finishTiles.
int nextGroupOf(DataRef data) {
    const StageRef next = data.soleConsumer();
    if (!next || staysInCmx(data) || !data.is(DataUsage::Intermediate))
        return 0;
    if (passes::isPostOp(next))
        return 1;
    const bool inGroups =
        next.is(Split) && next.outputCount() > 1 && next.output()->desc.withDim(Dim::C, data.dim(Dim::C)) == data->desc;
    return inGroups ? next.output().dim(Dim::C) : 0;
}

Axis axisOf(int input, int kernel, int stride, int before, int after, bool native) {
    Axis axis{input + (native ? 0 : before + after), 0, kernel, stride, native ? before : 0, native ? after : 0};
    axis.output = axis.positions(axis.input, false);
    return axis;
}

} // namespace

Surroundings surroundingsOf(StageRef stub) {
    const StageRef crop = rowCropAfter(stub);
    const DataRef output = (crop ? crop : stub).output();
    const DataRef source = sourceOf(stub.input()), target = targetOf(output);
    const StageRef producer = source.producer();
    const HardwareTail& tail = stub.params<WeightedParams>().tail;
    return {.inputBytes = bytesOf(source),
            .outputBytes = bytesOf(target),
            .inputInDdr = !staysInCmx(source) && mustBeInDdr(source),
            .outputInDdr = !target.is(DataUsage::Intermediate),
            .sharesOutput = target->desc.elementCount() > output->desc.elementCount(),
            .wideningCopies =
                !producer || (source != stub.input() &&
                              (source.useCount() > 1 || source.dim(Dim::C, 1) != stub.input().dim(Dim::C))),
            .activatesApart = tail.withClamp || tail.negativeSlope != 0,
            .nextGroup = nextGroupOf(stub.output()),
            .inputStays = staysInCmx(source),
            .nextCombines = !staysInCmx(output) && output.soleConsumer() && isEltwise(output.soleConsumer())};
}

ConvolutionProblem problemOf(const Window& window, int width, int height, int inputs, int outputs) {
    const bool native = enginePads(window);
    return {{axisOf(width, window.kernelX, window.strideX, window.padLeft, window.padRight, native),
             axisOf(height, window.kernelY, window.strideX, window.padTop, window.padBottom, native)},
            inputs,
            outputs};
}

std::optional<ConvolutionProblem> problemOf(StageRef stub) {
    if (!wantsHardware(stub) || !stub.is(StubConv))
        return std::nullopt;
    const auto& params = stub.params<WeightedParams>();
    const DataRef input = stub.input(), output = stub.output();
    ConvolutionProblem problem =
        problemOf(params.window, input.dim(Dim::W), input.dim(Dim::H), input.dim(Dim::C), output.dim(Dim::C));
    auto& [x, y] = problem.plane;
    const DataDesc own = unpooled(output->desc, params.tail);
    if (params.window.dilated() || x.output != own.dim(Dim::W) || y.output != own.dim(Dim::H))
        return std::nullopt;
    x.output = output.dim(Dim::W);
    y.output = output.dim(Dim::H);
    x.pooled = y.pooled = params.tail.pool.has_value();
    // As in planeOf(), where an axis that needs no rounding counts as rounded up.
    const auto exact = [](const Axis& axis) {
        return axis.positions(axis.input, true) == axis.positions(axis.input, false);
    };
    x.roundUp = y.roundUp = exact(x) || exact(y);
    return problem;
}

} // namespace stagescope::hw

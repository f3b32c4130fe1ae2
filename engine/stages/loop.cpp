#include "stages/loop.h"

#include "core/error.h"
#include "stages/cost/costs.h"
#include "stages/kernel.h"

#include <algorithm>

namespace stagescope::stages {
namespace {

DataRef wholeOf(StageRef stage, const LoopSlice& slice) {
    return stage.is(LoopStart) ? stage.input(slice.whole) : stage.output(slice.whole);
}

std::vector<DataRef> slicedBuffers(StageRef stage) {
    std::vector<DataRef> buffers;
    for (const LoopSlice& slice : stage.params<LoopParams>().slices) {
        if (buffers.empty() && stage.params<LoopParams>().counted)
            buffers.push_back(wholeOf(stage, slice));
        buffers.push_back(wholeOf(stage, slice));
        buffers.push_back(stage.is(LoopStart) ? stage.output(slice.part) : stage.input(slice.part));
    }
    return buffers;
}

StridedView sliceOf(const StridedView& whole, const StridedView& part, const LoopSlice& slice, int iteration) {
    const std::int64_t size = whole.desc.dim(slice.axis);
    const std::int64_t start = slice.start < 0 ? size + 1 + slice.start : slice.start;
    const std::int64_t first =
        start + std::int64_t{iteration} * slice.stride - (slice.stride < 0 ? part.desc.dim(slice.axis) : 0);
    require(first >= 0 && first < size, "turn {0} of a loop reaches outside its tensor", iteration);
    return whole.region({{slice.axis, static_cast<int>(first)}}, part.desc.dims);
}

void passShared(const KernelCall& call) {
    for (const PortPair pair : call.stage.params<LoopParams>().shared)
        if (call.input(pair.input).bytes != call.output(pair.output).bytes)
            copyElements(call.input(pair.input), call.output(pair.output));
}

void startTurn(const KernelCall& call) {
    if (call.iteration == 0)
        passShared(call);
    for (const LoopSlice& slice : call.stage.params<LoopParams>().slices)
        copyElements(sliceOf(call.input(slice.whole), call.output(slice.part), slice, call.iteration),
                     call.output(slice.part));
}

void endTurn(const KernelCall& call) {
    passShared(call);
    for (const LoopSlice& slice : call.stage.params<LoopParams>().slices)
        copyElements(call.input(slice.part),
                     sliceOf(call.output(slice.whole), call.input(slice.part), slice, call.iteration));
}

void startOrders(StageRef stage, PortValues<DimsOrder>& orders) {
    for (int port = 0; port < stage.inputCount() && port < stage.outputCount(); ++port)
        orders.outputs[port] = stage.input(port).order();
}

void endOrders(StageRef stage, PortValues<DimsOrder>& orders) {
    const auto& params = stage.params<LoopParams>();
    for (const LoopSlice& slice : params.slices)
        orders.outputs.at(slice.whole) = stage.input(slice.part).order();
    for (const PortPair pair : params.shared)
        orders.outputs.at(pair.output) = stage.input(pair.input).order();
}

void turnCost(StageRef stage, Work& work) {
    work.add(Unit::CopyStart, 1);
    for (const LoopSlice& slice : stage.params<LoopParams>().slices) {
        const DataRef part = stage.is(LoopStart) ? stage.output(slice.part) : stage.input(slice.part);
        work.add(Unit::CopyStart, 1);
        addTransfer(part, part, work);
    }
}

constexpr StageType loopStage(std::string_view name, int code, decltype(StageType::orders) orders,
                              decltype(StageType::kernel) kernel) {
    StageType type{{name, code, StageCategory::Dma}};
    type.orders = orders;
    type.shaves = ShaveNeed::NotNeeded;
    type.chosenBuffers = slicedBuffers;
    type.blankParams = blank<LoopParams>;
    type.kernel = kernel;
    type.cost = turnCost;
    return type;
}

} // namespace

void LoopParams::describe(Fields& fields) {
    const StageRef stage = fields.stage();
    constexpr int kCounted = -1;
    int turns = counted ? kCounted : iterations;
    fields.word(counted ? "fixedIterations" : "iterations", turns);
    if (turns == kCounted)
        counted = counted.value_or(Dim::N);
    else
        iterations = turns;
    if (stage.is(LoopStart))
        fields.word("stages", stageCount);
    int sliceCount = static_cast<int>(slices.size());
    fields.count("slices", sliceCount);
    if (counted) {
        fields.position("counted", *counted, DimsOrder::forRank(wholeOf(stage, {}).rank()));
        fields.note("iterations", std::to_string(iterations));
    }
    for (int index = 0; index < sliceCount; ++index) {
        if (fields.reading())
            slices.push_back({index, index});
        LoopSlice& slice = slices[index];
        fields.beginGroup("slice", index);
        fields.position("axis", slice.axis, wholeOf(stage, slice).order());
        fields.word("start", slice.start);
        fields.word("stride", slice.stride);
        fields.word("end", slice.end);
        fields.endGroup();
    }
}

int mostTurns(StageRef stage) {
    int turns = 1;
    for (const LoopSlice& slice : stage.params<LoopParams>().slices)
        turns = std::max(turns, wholeOf(stage, slice).dim(slice.axis));
    return turns;
}

constinit const StageType LoopStart = loopStage("LoopStart", 119, startOrders, startTurn);
constinit const StageType LoopEnd = loopStage("LoopEnd", 120, endOrders, endTurn);

} // namespace stagescope::stages

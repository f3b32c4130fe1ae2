#include "stages/sequence.h"

#include "core/require_counted.h"
#include "network/math/movement.h"
#include "network/math/sequence.h"
#include "stages/definition.h"

#include <algorithm>

namespace stagescope::stages {
namespace {

using enum Precision;

math::RecurrentCell cellOf(const KernelCall& call, std::int64_t inputSize, std::int64_t stateSize) {
    const Tensor weights = call.input(3).load();
    const std::int64_t rows = 4 * stateSize;
    return {.inputWeights = math::strided(weights, {rows, inputSize}, {inputSize, 1}),
            .stateWeights = math::strided(weights, {rows, stateSize}, {stateSize, 1}, rows * inputSize),
            .biases = call.input(4) ? call.input(4).load() : Tensor(),
            .halfSums = call.accumulation == Accumulation::FP16};
}

void runLstm(const KernelCall& call) {
    const auto& params = call.stage.params<LstmParams>();
    const DataDesc& desc = call.input().desc;
    const std::int64_t batch = params.batch;
    const std::int64_t steps = params.steps;
    requireCounted(batch > 0 && steps > 0 && batch * steps <= desc.elementCount(),
                   "its input does not hold {0} step for a batch of {1}",
                   "its input does not hold {0} steps for a batch of {1}", steps, batch);
    const std::int64_t inputSize = desc.elementCount() / (batch * steps);
    const std::int64_t stateSize = call.input(1).desc.elementCount() / batch;
    // The blob does not say which axis is time, but the sizes may.
    const int timeAxis = desc.rank() == 3 && desc.dim(Dim::C) != batch ? 0 : 1;
    const auto byTime = [&](std::int64_t count, std::int64_t size) {
        return timeAxis == 0 ? Shape{count, batch, size} : Shape{batch, count, size};
    };

    const Tensor input = call.input().load().reshaped(byTime(steps, inputSize));
    const math::RecurrentCell cell = cellOf(call, inputSize, stateSize);
    math::LstmState state{call.input(1).load().reshaped({batch, stateSize}),
                          call.input(2).load().reshaped({batch, stateSize})};
    std::vector<Tensor> hidden(steps);
    for (std::int64_t turn = 0; turn < steps; ++turn) {
        const std::int64_t step = params.forward ? turn : steps - 1 - turn;
        state = math::lstmStep(math::sliceAxis(input, timeAxis, {step, 1}).reshaped({batch, inputSize}), state, cell);
        state = {state.hidden.converted(call.output().desc.type), state.cell.converted(call.output().desc.type)};
        hidden[step] = state.hidden.reshaped(byTime(1, stateSize));
    }

    call.output().store(math::concat(hidden, timeAxis));
    if (call.outputs.size() == 3)
        call.output(1).store(state.hidden);
    if (call.outputs.size() > 1 && call.outputs.back())
        call.outputs.back().store(state.cell);
}

void runCtc(const KernelCall& call) {
    call.output().store(math::ctcGreedyDecode(call.input(0).load(), call.input(1).load()));
}

void runCtcWithLengths(const KernelCall& call) {
    const auto& params = call.stage.params<CtcParams>();
    const std::vector<Tensor> results = math::ctcGreedyDecodeLengths(call.input(0).load(), call.input(1).load(),
                                                                     params.blankIndex, params.mergeRepeated);
    call.output(0).store(results[0]);
    if (call.output(1))
        call.output(1).store(results[1]);
}

void checkCtcWithLengths(StageRef stage) {
    std::vector<Accepted> inputs(std::clamp(stage.inputCount(), 2, 3), {I32});
    inputs[0] = {FP16};
    expectPorts(stage, inputs, {{I32}, {I32}});
}

/// Every step reads all the weights again, and squashes four gates and the cell.
void lstmCost(StageRef stage, Work& work) {
    constexpr int kSquashed = 5;
    const double states = elementsOf(stage.output()), weights = elementsOf(stage.input(3));
    const double steps = std::max(states / elementsOf(stage.input(1)), 1.0);
    const double hidden = elementsOf(stage.input(4)) / 4;
    onShaves(stage, work, Unit::DenseProduct, states / std::max(hidden, 1.0) * weights);
    work.add(Unit::Exponential, kSquashed * states / std::max(stage->shaves, 1));
    work.add(Unit::ShaveStart, steps - 1);
    work.add(Unit::WeightByte, (steps - 1) * stage.input(3).byteSize());
}

} // namespace

void LstmParams::describe(Fields& fields) {
    const int outputs = fields.stage().outputCount();
    fields.flag("forward", forward);
    fields.word("steps", steps);
    fields.word("batch", batch);
    fields.derived("withCellState", outputs > 1 ? 1 : 0);
    fields.derived("outputs", outputs);
}

void CtcParams::describe(Fields& fields) {
    fields.flag("mergeRepeated", mergeRepeated);
    fields.word("blankIndex", blankIndex);
}

constinit const StageType LSTMCell = [] {
    StageType type = shaveStage<LstmParams>("LSTMCell", 70, runLstm);
    type.cost = lstmCost;
    type.orders = firstPortsPlanar;
    type.strides = allCompact;
    type.buffers = kBuffersInTurn<5, 3, 1>;
    return type;
}();

constinit const StageType CTCDecoder = [] {
    StageType type = shaveStage("CTCDecoder", 43, runCtc);
    type.cost = perInput<Unit::Searched>;
    type.orders = [](StageRef stage, PortValues<DimsOrder>& orders) {
        orders.outputs.at(0) = stage.output().order().withDimAt(Dim::C, stage.input().order().position(Dim::C));
    };
    type.strides = [](StageRef, PortValues<StrideRules>& strides) {
        strides.inputs.at(0) = strides.outputs.at(0) = StrideRules::compact();
    };
    type.batch = splitBatch;
    type.shaves = ShaveNeed::OnlyOne;
    type.buffers = kBuffersInTurn<2, 1>;
    return type;
}();

constinit const StageType CTCGreedyDecoderSeqLen = [] {
    StageType type = shaveStage<CtcParams>("CTCGreedyDecoderSeqLen", 141, runCtcWithLengths);
    type.cost = perInput<Unit::Searched>;
    type.initialCheck = checkCtcWithLengths;
    type.orders = allInIrOrder;
    type.strides = allCompact;
    type.shaves = ShaveNeed::OnlyOne;
    type.buffers = kBuffersInTurn<2, 2>;
    return type;
}();

} // namespace stagescope::stages

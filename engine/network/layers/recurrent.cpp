#include "network/layers/definition.h"
#include "network/layers/loop.h"
#include "network/math/elementwise.h"
#include "network/math/indexing.h"
#include "network/math/movement.h"
#include "network/views/recurrence.h"

namespace stagescope::layers {
namespace {

using math::sliceAxis;

Outputs ctcShape(const Call& call) {
    math::expectRank(call.shape(), 3);
    return Shape{call.size(0, 1), call.size(0, 0), 1, 1};
}

Values ctc(const Call& call) {
    return math::ctcGreedyDecode(call.input(0), call.has(1) ? call.input(1) : Tensor(),
                                 call.attributes.flag("ctc_merge_repeated", true));
}

Outputs ctcLengthsShape(const Call& call) {
    math::expectRank(call.shape(), 3);
    return std::vector<Port>{
        {call.precisionAttribute("classes_index_type", Precision::I32), math::subShape(call.shape(), 0, 2)},
        {call.precisionAttribute("sequence_length_type", Precision::I32), {call.size(0, 0)}}};
}

Values ctcLengths(const Call& call) {
    return math::ctcGreedyDecodeLengths(call.input(0), call.input(1),
                                        call.has(2) ? call.integer(2) : call.size(0, 2) - 1,
                                        call.attributes.flag("merge_repeated", true));
}

/// The hidden state, and for an LSTM the cell state.
using State = std::vector<Tensor>;

State step(const Recurrence& recurrence, const Tensor& input, const State& state, const math::RecurrentCell& cell) {
    if (recurrence.kind == Recurrence::Kind::Gru)
        return {math::gruStep(input, state[0], cell, recurrence.linearBeforeReset)};
    if (recurrence.kind == Recurrence::Kind::Rnn)
        return {math::rnnStep(input, state[0], cell)};
    const math::LstmState next = math::lstmStep(input, {state[0], state[1]}, cell);
    return {next.hidden, next.cell};
}

/// A legacy layer may leave out its last outputs.
Outputs withoutUndeclared(const Call& call, std::vector<Port> ports) {
    if (call.layer.isLegacy() && call.isDeclared())
        ports.resize(std::min(ports.size(), call.layer.outputs.size()));
    return ports;
}

Outputs cellShape(const Call& call) {
    const Recurrence own = recurrenceOf(call);
    return withoutUndeclared(call, std::vector<Port>(own.stateCount(), {call.precision(), {own.batch, own.hidden}}));
}

Values cell(const Call& call) {
    const Recurrence own = recurrenceOf(call);
    const State state = own.stateCount() == 2 ? State{call.input(1), call.input(2)} : State{call.input(1)};
    return step(own, call.input(), state, cellOf(call, own, 0));
}

Outputs sequenceShape(const Call& call) {
    const Recurrence sequence = recurrenceOf(call);
    for (int input = 1; input <= sequence.stateCount() && !call.layer.isLegacy(); ++input)
        math::expectRank(call.shape(input), 3);
    const bool flat = call.layer.isLegacy() && sequence.directions() == 1;
    const Shape items = flat ? Shape{sequence.batch} : Shape{sequence.batch, sequence.directions()};
    std::vector<Port> ports(1 + sequence.stateCount(), {call.precision(), math::chained({items, {sequence.hidden}})});
    ports[0].setShape(math::chained(
        {flat ? math::subShape(call.shape(), 0, 2) : math::chained({items, {sequence.steps}}), {sequence.hidden}}));
    return withoutUndeclared(call, ports);
}

/// Gives the hidden state after every step, then the last state, each with an axis for the direction.
std::vector<Tensor> runDirection(const Call& call, const Recurrence& sequence, std::int64_t direction, Tensor input,
                                 const Tensor& lengths) {
    const std::int64_t hidden = sequence.hidden;
    const math::RecurrentCell cell = cellOf(call, sequence, direction);
    const bool backwards = sequence.backwards[direction];
    if (backwards)
        input = math::reverseSequence(input, lengths, 1, 0);
    const Shape allStates{sequence.batch, sequence.directions(), hidden};
    const Tensor zeros(Precision::FP32, {sequence.batch, hidden});
    State state(sequence.stateCount(), zeros);
    for (int index = 0; index < sequence.stateCount() && call.has(1 + index); ++index)
        state[index] = sliceAxis(call.input(1 + index).reshaped(allStates), 1, {direction, 1}).reshaped(zeros.shape());

    std::vector<Tensor> history;
    for (std::int64_t time = 0; time < sequence.steps; ++time) {
        const Tensor running = math::binary(math::Binary::Greater, lengths.reshaped({sequence.batch, 1}),
                                            Tensor::fromIntegers({}, {time}));
        const State next = step(sequence, sliceAxis(input, 1, {time, 1}), state, cell);
        for (std::size_t index = 0; index < state.size(); ++index)
            state[index] = math::select(running, next[index], state[index]);
        history.push_back(math::select(running, next[0], zeros).reshaped({sequence.batch, 1, 1, hidden}));
    }
    const Tensor all = math::concat(history, 2);
    std::vector<Tensor> results{backwards ? math::reverseSequence(all, lengths, 2, 0) : all};
    for (const Tensor& last : state)
        results.push_back(last.reshaped({sequence.batch, 1, hidden}));
    return results;
}

Values sequence(const Call& call) {
    const Recurrence sequence = recurrenceOf(call);
    const Tensor input = sequence.timeFirst ? math::transpose(call.input(), {1, 0, 2}) : call.input();
    const Tensor lengths = call.has(sequence.lengthsInput())
                               ? call.input(sequence.lengthsInput())
                               : Tensor::fromIntegers({sequence.batch}, Shape(sequence.batch, sequence.steps));
    std::vector<Tensor> results = runDirection(call, sequence, 0, input, lengths);
    if (sequence.directions() == 2) {
        const std::vector<Tensor> backward = runDirection(call, sequence, 1, input, lengths);
        for (std::size_t index = 0; index < results.size(); ++index)
            results[index] = math::concat({results[index], backward[index]}, 1);
    } else if (sequence.timeFirst) {
        results[0] = math::transpose(results[0], {2, 1, 0, 3});
    }
    return results;
}

/// Each item needs states and a length of its own, and all share the weights.
bool runsEachItem(const Call& call) {
    const Recurrence own = recurrenceOf(call);
    for (int input = 1; input < call.inputCount(); ++input)
        if (input < own.weightsInput() ? call.size(input, 0) != own.batch : !call.isKnown(input))
            return false;
    return !own.timeFirst;
}

// None of the activations that a cell may have takes an alpha or a beta.
constexpr std::string_view kRecurrence =
    "hidden_size direction axis activations activations_alpha activations_beta activation_alpha activation_beta clip "
    "linear_before_reset input_forget weights_format";

} // namespace

Family recurrentLayers() {
    using enum Dialect;
    return {
        {"CTCGreedyDecoder", Both, ctcShape, ctc, {}, "ctc_merge_repeated"},
        {"CTCGreedyDecoderSeqLen",
         Both,
         ctcLengthsShape,
         ctcLengths,
         {},
         "merge_repeated classes_index_type sequence_length_type"},
        {"GRUCell", Both, cellShape, cell, runsEachItem, kRecurrence},
        costly({"GRUSequence", Both, sequenceShape, sequence, runsEachItem, kRecurrence}),
        {"LSTMCell", Both, cellShape, cell, runsEachItem, kRecurrence},
        costly({"LSTMSequence", Both, sequenceShape, sequence, runsEachItem, kRecurrence}),
        {"RNNCell", Both, cellShape, cell, runsEachItem, kRecurrence},
        costly({"RNNSequence", Both, sequenceShape, sequence, runsEachItem, kRecurrence}),
        {"Loop", Opset, whileLoopShape, whileLoop, {}, "current_iteration execution_condition"},
        {"TensorIterator", Both, loopShape, loop},
    };
}

} // namespace stagescope::layers

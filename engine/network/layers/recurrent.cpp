#include "core/text.h"
#include "network/layers/definition.h"
#include "network/layers/loop.h"
#include "network/math/elementwise.h"
#include "network/math/indexing.h"
#include "network/math/movement.h"
#include "network/math/sequence.h"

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

enum class Kind { Lstm, Gru, Rnn };

/// The hidden state, and for an LSTM the cell state.
using State = std::vector<Tensor>;

Kind kindOf(const Call& call) {
    const std::string& type = call.layer.type;
    return type.starts_with("LSTM") ? Kind::Lstm : type.starts_with("GRU") ? Kind::Gru : Kind::Rnn;
}

int stateCount(const Call& call) {
    return kindOf(call) == Kind::Lstm ? 2 : 1;
}

std::int64_t hiddenSize(const Call& call) {
    return elementCount({call.attributes.integer("hidden_size")});
}

/// The cell for one of several directions. An opset layer has its weights from input `first` on.
math::RecurrentCell cellOf(const Call& call, int first, std::int64_t direction, std::int64_t directions) {
    const std::int64_t gates = kindOf(call) == Kind::Lstm ? 4 : kindOf(call) == Kind::Gru ? 3 : 1;
    const std::int64_t rows = elementCount({gates, hiddenSize(call)});
    const std::int64_t length = call.size(0, -1);
    const auto own = [&](const Tensor& all, const Shape& shape) {
        return sliceAxis(all.reshaped(math::chained({{directions}, shape})), 0, {direction, 1}).reshaped(shape);
    };
    math::RecurrentCell cell{.activations = splitList(lowercase(call.attributes.text("activations", ""))),
                             .clip = call.attributes.real("clip", 0)};
    if (call.layer.isLegacy()) {
        const Tensor all = call.blob("weights", first);
        require(static_cast<bool>(all), "it has no weights");
        const Tensor weights = own(all, {rows, length + hiddenSize(call)});
        cell.inputWeights = sliceAxis(weights, 1, {0, length});
        cell.stateWeights = sliceAxis(weights, 1, {length, hiddenSize(call)});
    } else {
        cell.inputWeights = own(call.input(first), {rows, length});
        cell.stateWeights = own(call.input(first + 1), {rows, hiddenSize(call)});
    }
    if (const Tensor biases = call.blob("biases", first + (call.layer.isLegacy() ? 1 : 2)))
        cell.biases = own(biases, {std::ssize(biases) / directions});
    return cell;
}

State step(const Call& call, const Tensor& input, const State& state, const math::RecurrentCell& cell) {
    if (kindOf(call) == Kind::Gru)
        return {math::gruStep(input, state[0], cell, call.attributes.flag("linear_before_reset", false))};
    if (kindOf(call) == Kind::Rnn)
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
    return withoutUndeclared(
        call, std::vector<Port>(stateCount(call), {call.precision(), {call.size(0, 0), hiddenSize(call)}}));
}

Values cell(const Call& call) {
    const State state = stateCount(call) == 2 ? State{call.input(1), call.input(2)} : State{call.input(1)};
    return step(call, call.input(), state, cellOf(call, 1 + stateCount(call), 0, 1));
}

struct Sequence {
    enum Direction { Forward, Reverse, Bidirectional };

    explicit Sequence(const Call& call)
        : direction(call.choice("direction", {"forward", "reverse", "bidirectional", "backward"})),
          directions(direction == Bidirectional ? 2 : 1), timeFirst(call.attributes.integer("axis", 1) == 0),
          batch(call.size(0, timeFirst ? 1 : 0)), steps(call.size(0, timeFirst ? 0 : 1)) {
        math::expectRank(call.shape(), 3);
    }

    int direction;
    std::int64_t directions;
    bool timeFirst;
    std::int64_t batch, steps;
};

Outputs sequenceShape(const Call& call) {
    const Sequence sequence(call);
    for (int input = 1; input <= stateCount(call) && !call.layer.isLegacy(); ++input)
        math::expectRank(call.shape(input), 3);
    const bool flat = call.layer.isLegacy() && sequence.directions == 1;
    const Shape items = flat ? Shape{sequence.batch} : Shape{sequence.batch, sequence.directions};
    std::vector<Port> ports(1 + stateCount(call), {call.precision(), math::chained({items, {hiddenSize(call)}})});
    ports[0].setShape(math::chained(
        {flat ? math::subShape(call.shape(), 0, 2) : math::chained({items, {sequence.steps}}), {hiddenSize(call)}}));
    return withoutUndeclared(call, ports);
}

/// Gives the hidden state after every step, then the last state, each with an axis for the direction.
std::vector<Tensor> runDirection(const Call& call, const Sequence& sequence, std::int64_t direction, Tensor input,
                                 const Tensor& lengths) {
    const std::int64_t hidden = hiddenSize(call);
    const math::RecurrentCell cell = cellOf(call, 2 + stateCount(call), direction, sequence.directions);
    const bool backwards = direction == 1 || (sequence.directions == 1 && sequence.direction != Sequence::Forward);
    if (backwards)
        input = math::reverseSequence(input, lengths, 1, 0);
    const Shape allStates{sequence.batch, sequence.directions, hidden};
    const Tensor zeros(Precision::FP32, {sequence.batch, hidden});
    State state(stateCount(call), zeros);
    for (int index = 0; index < stateCount(call) && call.has(1 + index); ++index)
        state[index] = sliceAxis(call.input(1 + index).reshaped(allStates), 1, {direction, 1}).reshaped(zeros.shape());

    std::vector<Tensor> history;
    for (std::int64_t time = 0; time < sequence.steps; ++time) {
        const Tensor running = math::binary(math::Binary::Greater, lengths.reshaped({sequence.batch, 1}),
                                            Tensor::fromIntegers({}, {time}));
        const State next = step(call, sliceAxis(input, 1, {time, 1}), state, cell);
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
    const Sequence sequence(call);
    const Tensor input = sequence.timeFirst ? math::transpose(call.input(), {1, 0, 2}) : call.input();
    const Tensor lengths = call.has(1 + stateCount(call))
                               ? call.input(1 + stateCount(call))
                               : Tensor::fromIntegers({sequence.batch}, Shape(sequence.batch, sequence.steps));
    std::vector<Tensor> results = runDirection(call, sequence, 0, input, lengths);
    if (sequence.directions == 2) {
        const std::vector<Tensor> backward = runDirection(call, sequence, 1, input, lengths);
        for (std::size_t index = 0; index < results.size(); ++index)
            results[index] = math::concat({results[index], backward[index]}, 1);
    } else if (sequence.timeFirst) {
        results[0] = math::transpose(results[0], {2, 1, 0, 3});
    }
    return results;
}

} // namespace

Family recurrentLayers() {
    using enum Dialect;
    return {
        {"CTCGreedyDecoder", Both, ctcShape, ctc}, {"CTCGreedyDecoderSeqLen", Both, ctcLengthsShape, ctcLengths},
        {"GRUCell", Both, cellShape, cell},        {"GRUSequence", Both, sequenceShape, sequence},
        {"LSTMCell", Both, cellShape, cell},       {"LSTMSequence", Both, sequenceShape, sequence},
        {"RNNCell", Both, cellShape, cell},        {"RNNSequence", Both, sequenceShape, sequence},
        {"TensorIterator", Both, loopShape, loop},
    };
}

} // namespace stagescope::layers

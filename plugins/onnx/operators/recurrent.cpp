#include "onnx/operator.h"

#include <algorithm>

// The stick has a stage for the usual LSTM. Every other cell is repeated once for each step.
namespace stagescope::onnx {
namespace {

enum Input { Data, Weights, Recurrence, Biases, Lengths, FirstState, Peepholes = 7 };

/// The hidden state, and for an LSTM the cell state. Each is batch x hidden size.
using State = Values;

/// One direction of a node.
struct Cell {
    const Call& call;
    std::int64_t direction, hidden;
    std::vector<std::string> activations;

    Value own(int input) const { return call.input(input).sliced(0, {direction, 1}).squeezed(0); }
    /// The rows of `count` gates.
    Value rows(Value all, std::int64_t gate, std::int64_t count = 1) const {
        return all.sliced(0, {gate * hidden, count * hidden});
    }
    Value columns(Value all, std::int64_t gate) const { return all.sliced(1, {gate * hidden, hidden}); }

    /// Those of the data or of the state, for all gates.
    Value biases(int half) const {
        const std::int64_t count = call.input(Weights).size(1);
        return call.has(Biases) ? own(Biases).sliced(0, {half * count, count})
                                : call.input().number(0).broadcast({count});
    }

    Value activated(int index, Value x) const {
        if (call.has("clip"))
            x = x.clamped(-call.real("clip", 0), call.real("clip", 0));
        return x.then(activations.at(index));
    }
};

Value timesRows(Value x, Value matrix) {
    return x.then("MatMul", {matrix}, {{"transpose_b", "true"}});
}

/// `fed` is the data's share of all gates.
using Step = State (*)(const Cell& cell, Value fed, const State& state, Value recurrence, Value biases);

State plainStep(const Cell& cell, Value fed, const State& state, Value recurrence, Value biases) {
    return {cell.activated(0, timesRows(state[0], recurrence) + biases + fed)};
}

State gruStep(const Cell& cell, Value fed, const State& state, Value recurrence, Value biases) {
    const Value recalled = timesRows(state[0], recurrence) + biases;
    const auto gate = [&](int index) {
        return cell.activated(0, cell.columns(fed, index) + cell.columns(recalled, index));
    };
    const Value update = gate(0), reset = gate(1);
    const Value past = cell.call.flag("linear_before_reset")
                           ? reset * cell.columns(recalled, 2)
                           : timesRows(reset * state[0], cell.rows(recurrence, 2)) + cell.rows(biases, 2);
    const Value candidate = cell.activated(1, cell.columns(fed, 2) + past);
    return {candidate + update * (state[0] - candidate)};
}

State lstmStep(const Cell& cell, Value fed, const State& state, Value recurrence, Value biases) {
    enum Gate { In, Out, Forget, Candidate };
    const Value sums = timesRows(state[0], recurrence) + biases + fed;
    const auto gate = [&](Gate index, Value memory) {
        const Value sum = cell.columns(sums, index);
        return cell.activated(0, cell.call.has(Peepholes) ? sum + memory * cell.rows(cell.own(Peepholes), index) : sum);
    };
    const Value in = gate(In, state[1]);
    const Value kept = state[1] * (cell.call.flag("input_forget") ? in * -1 + 1 : gate(Forget, state[1]));
    const Value memory = kept + in * cell.activated(1, cell.columns(sums, Candidate));
    const Value out = gate(Out, memory);
    return {out * memory.then(cell.activations.at(2)), memory};
}

bool runsAllSteps(const Call& call, std::int64_t steps) {
    if (!call.has(Lengths))
        return true;
    const Tensor& lengths = call.input(Lengths).data();
    return lengths && std::ranges::count(lengths.integers(), steps) == std::ssize(lengths);
}

/// Gives the hidden state after each step, then the last state. x is steps x batch x size.
Values unrolled(const Cell& cell, Step step, Value x, State state, bool backwards) {
    const std::int64_t steps = x.size(0);
    const Value weights = cell.own(Weights), recurrence = cell.own(Recurrence), biases = cell.biases(1);
    const Value fed = timesRows(x, weights) + cell.biases(0);
    const bool whole = runsAllSteps(cell.call, steps);
    Values history;
    for (std::int64_t turn = 0; turn < steps; ++turn) {
        const std::int64_t time = backwards ? steps - 1 - turn : turn;
        State next = step(cell, fed.sliced(0, {time, 1}).squeezed(0), state, recurrence, biases);
        Value shown = next[0];
        if (!whole) {
            const Value running =
                cell.call.input(Lengths).unsqueezed(1).with("GreaterEqual", static_cast<double>(time + 1));
            shown = selected(running, shown, x.number(0));
            std::ranges::transform(next, state, next.begin(),
                                   [&](Value now, Value old) { return selected(running, now, old); });
        }
        history.push_back(shown.unsqueezed(0));
        state = next;
    }
    if (backwards)
        std::ranges::reverse(history);
    state.insert(state.begin(), concatenated(history, 0));
    return state;
}

bool suitsStage(const Cell& cell, std::int64_t steps) {
    const Call& call = cell.call;
    const auto isFixed = [&](int input) { return !call.has(input) || call.input(input).isConstant(); };
    return cell.activations == std::vector<std::string>{"Sigmoid", "Tanh", "Tanh"} && !call.has("clip") &&
           !call.has(Peepholes) && !call.flag("input_forget") && runsAllSteps(call, steps) &&
           (call.wants(0) || call.wants(1)) && std::ranges::all_of(std::array{Weights, Recurrence, Biases}, isFixed);
}

/// The same as unrolled(), by the layer whose gates are forget, in, candidate and out.
Values lstmSequence(const Cell& cell, Value x, const State& state, bool backwards) {
    const auto reordered = [&](Value all) {
        return concatenated({cell.rows(all, 2), cell.rows(all, 0), cell.rows(all, 3), cell.rows(all, 1)}, 0)
            .unsqueezed(0);
    };
    const Values operands{
        state[0].unsqueezed(1),       state[1].unsqueezed(1),          x.list({x.size(0)}).broadcast({x.size(1)}),
        reordered(cell.own(Weights)), reordered(cell.own(Recurrence)), reordered(cell.biases(0) + cell.biases(1))};
    const Attributes attributes{attribute("hidden_size", cell.hidden),
                                {"direction", backwards ? "reverse" : "forward"}};
    const Value all = x.swapped(0, 1).then("LSTMSequence", operands, attributes, 5);
    // With the direction still there, the front end would put time first, which the blob cannot say.
    const Value history = all.squeezed(1).swapped(0, 1);
    // The stage mixes up its outputs unless the first is read, so the last hidden state is taken from that.
    return {history, history.sliced(0, {backwards ? 0 : x.size(0) - 1, 1}).squeezed(0), all.sibling(2).squeezed(1)};
}

std::vector<std::string> activationsOf(const Call& call, std::int64_t direction, std::vector<std::string> usual) {
    if (!call.has("activations"))
        return usual;
    const std::vector<std::string>& given = call.get("activations").texts;
    require(given.size() >= (direction + 1) * usual.size(), "its attribute {0} has the wrong type", "activations");
    for (std::size_t index = 0; index < usual.size(); ++index) {
        const std::string& name = usual[index] = given[direction * usual.size() + index];
        require<Unsupported>(name == "Sigmoid" || name == "Tanh" || name == "Relu",
                             "the stick has no stage for its {0}, {1}", "activations", name);
    }
    return usual;
}

Results recurrent(const Call& call, Step step, const std::vector<std::string>& activations) {
    enum Direction { Forward, Reverse, Bidirectional };
    const int way = call.choice("direction", {"forward", "reverse", "bidirectional"});
    const auto timeFirst = [&](Value x) { return call.flag("layout") ? x.swapped(0, 1) : x; };
    const Value x = timeFirst(call.input());
    math::expectRank(x.shape(), 3);
    const bool isLstm = step == lstmStep;
    std::vector<Values> parts(isLstm ? 3 : 2);
    for (std::int64_t direction = 0; direction < (way == Bidirectional ? 2 : 1); ++direction) {
        const Cell cell{call, direction, call.input(Recurrence).size(-1), activationsOf(call, direction, activations)};
        State state;
        for (int input = FirstState; state.size() + 1 < parts.size(); ++input)
            state.push_back(call.has(input) ? timeFirst(call.input(input)).sliced(0, {direction, 1}).squeezed(0)
                                            : x.number(0).broadcast({x.size(1), cell.hidden}));
        const bool backwards = way == Reverse || direction == 1;
        const Values results = isLstm && suitsStage(cell, x.size(0)) ? lstmSequence(cell, x, state, backwards)
                                                                     : unrolled(cell, step, x, state, backwards);
        for (std::size_t index = 0; index < parts.size(); ++index)
            parts[index].push_back(results[index].unsqueezed(-3));
    }
    const Value history = concatenated(parts[0], 1);
    Values outputs{call.flag("layout") ? history.transposed({2, 0, 1, 3}) : history};
    for (std::size_t index = 1; index < parts.size(); ++index)
        outputs.push_back(timeFirst(concatenated(parts[index], 0)));
    return outputs;
}

Results rnn(const Call& call) {
    return recurrent(call, plainStep, {"Tanh"});
}

Results gru(const Call& call) {
    return recurrent(call, gruStep, {"Sigmoid", "Tanh"});
}

Results lstm(const Call& call) {
    return recurrent(call, lstmStep, {"Sigmoid", "Tanh", "Tanh"});
}

} // namespace

Family recurrentOperators() {
    return {{"GRU", gru, 7}, {"LSTM", lstm, 7}, {"RNN", rnn, 7}};
}

} // namespace stagescope::onnx

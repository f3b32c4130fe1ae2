#include "compiler/frontend/legalize/rules.h"
#include "network/views/recurrence.h"

#include <algorithm>

namespace stagescope::legalize {
namespace {

using layers::Recurrence;

/// The hidden state, and for an LSTM the cell state. Each is batch x hidden size.
using State = Terms;

/// One direction of a layer. The biases and the peepholes may be null.
struct Cell {
    /// The rows or the columns of `count` gates.
    Term gates(Term all, std::int64_t axis, std::int64_t first, std::int64_t count = 1) const {
        return all.sliced(axis, {first * layer.hidden, count * layer.hidden});
    }

    Term activated(std::size_t index, Term x) const {
        const std::string& name = layer.activations.at(index);
        require(name == "sigmoid" || name == "tanh" || name == "relu",
                "a recurrent cell cannot have the activation \"{0}\"", name);
        return x.then(name == "sigmoid" ? "Sigmoid" : name == "tanh" ? "Tanh" : "ReLU");
    }

    Term opened(std::size_t index, Term sum) const {
        return activated(index, layer.clip > 0 ? sum.clamped(-layer.clip, layer.clip) : sum);
    }

    const Recurrence& layer;
    Term weights, recurrence, biases, peepholes;
};

Cell cellOf(Spelling& spelling, Value value, const Recurrence& layer, std::int64_t direction) {
    if (value.layer().isLegacy()) {
        const math::RecurrentCell cell = layers::cellOf(callOf(value), layer, direction);
        const auto constant = [&](const Tensor& values) {
            return values ? spelling.constant(values.converted(value.precision())) : Term();
        };
        return {layer, constant(cell.inputWeights), constant(cell.stateWeights), constant(cell.biases), {}};
    }
    const auto own = [&](int offset) {
        const Term all = spelling.input(layer.weightsInput() + offset);
        return all && layer.isSequence ? all.sliced(0, {direction, 1}).squeezed(0) : all;
    };
    return {layer, own(0), own(1), own(2), own(3)};
}

/// `fed` is the share of the data and of the biases in all gates.
State gruStep(const Cell& cell, Term fed, Term hidden) {
    const Term past = hidden.times(cell.gates(cell.recurrence, 0, 0, 2), true);
    const Term opened = cell.opened(0, cell.gates(fed, 1, 0, 2) + past);
    const Term update = cell.gates(opened, 1, 0), reset = cell.gates(opened, 1, 1);
    const bool resetsLast = cell.layer.linearBeforeReset;
    Term recalled = (resetsLast ? hidden : reset * hidden).times(cell.gates(cell.recurrence, 0, 2), true);
    if (resetsLast)
        recalled = reset * (cell.biases ? recalled + cell.gates(cell.biases, 0, 3) : recalled);
    const Term candidate = cell.opened(1, cell.gates(fed, 1, 2) + recalled);
    return {candidate + update * (hidden - candidate)};
}

State lstmStep(const Cell& cell, Term fed, const State& state) {
    enum Gate { Forget, In, Candidate, Out };
    const Term sums = state[0].times(cell.recurrence, true) + fed;
    const auto gate = [&](Gate index, std::int64_t peephole, Term memory) {
        const Term sum = cell.gates(sums, 1, index);
        return cell.opened(0, cell.peepholes ? sum + memory * cell.gates(cell.peepholes, 0, peephole) : sum);
    };
    const Term in = gate(In, 0, state[1]);
    const Term kept = state[1] * (cell.layer.coupledGates ? in * -1 + 1 : gate(Forget, 2, state[1]));
    const Term memory = kept + in * cell.opened(1, cell.gates(sums, 1, Candidate));
    const Term out = gate(Out, 1, memory);
    return {out * cell.activated(2, memory), memory};
}

State step(const Cell& cell, Term fed, const State& state) {
    if (cell.layer.kind == Recurrence::Kind::Lstm)
        return lstmStep(cell, fed, state);
    if (cell.layer.kind == Recurrence::Kind::Gru)
        return gruStep(cell, fed, state[0]);
    return {cell.opened(0, state[0].times(cell.recurrence, true) + fed)};
}

/// Gives the hidden state after each step, batch first, and then the last state. `lengths` is null if all steps run.
Terms unrolled(const Cell& cell, Term x, State state, Term lengths, bool backwards) {
    const Recurrence& layer = cell.layer;
    Term fed = x.times(cell.weights, true);
    if (cell.biases)
        fed = fed + cell.gates(cell.biases, 0, 0, layer.gateCount());
    const std::int64_t timeAxis = layer.timeFirst ? 0 : 1;
    Terms history;
    for (std::int64_t turn = 0; turn < layer.steps; ++turn) {
        const std::int64_t time = backwards ? layer.steps - 1 - turn : turn;
        State next = step(cell, layer.isSequence ? fed.sliced(timeAxis, {time, 1}).squeezed(timeAxis) : fed, state);
        Term shown = next[0];
        if (lengths) {
            const Term running = lengths.reshaped({layer.batch, 1}).with("Greater", static_cast<double>(time));
            shown = selected(running, shown, x.number(0));
            std::ranges::transform(next, state, next.begin(),
                                   [&](Term now, Term old) { return selected(running, now, old); });
        }
        history.push_back(shown.unsqueezed(1));
        state = next;
    }
    if (backwards)
        std::ranges::reverse(history);
    state.insert(state.begin(), concatenated(history, 1));
    return state;
}

bool runsAllSteps(Value value, const Recurrence& layer) {
    const Value lengths = layer.isSequence ? value.input(layer.lengthsInput()) : Value();
    return !lengths || (lengths.isConstant() && std::ranges::all_of(lengths.integers(), [&](std::int64_t length) {
                            return length >= layer.steps;
                        }));
}

void unroll(Editor& edit, Value value, const Recurrence& layer) {
    Spelling spelling(edit, value,
                      msg("no stage computes what {0} does, so each of its steps is spelt out", value.name()));
    const Term x = spelling.input();
    const Term lengths = runsAllSteps(value, layer) ? Term() : spelling.input(layer.lengthsInput());
    std::vector<Terms> parts(1 + layer.stateCount());
    for (std::int64_t direction = 0; direction < layer.directions(); ++direction) {
        const Shape all{layer.batch, layer.directions(), layer.hidden};
        State state;
        for (int input = 1; input <= layer.stateCount(); ++input) {
            const Term given = spelling.input(input) ? spelling.input(input).reshaped(all) : x.number(0).broadcast(all);
            state.push_back(given.sliced(1, {direction, 1}).squeezed(1));
        }
        const Terms results =
            unrolled(cellOf(spelling, value, layer, direction), x, state, lengths, layer.backwards[direction]);
        for (std::size_t index = 0; index < parts.size(); ++index)
            parts[index].push_back(results[index].unsqueezed(1));
    }
    Terms outputs;
    for (std::size_t index = layer.isSequence ? 0 : 1; index < parts.size(); ++index)
        outputs.push_back(concatenated(parts[index], 1));
    if (layer.timeFirst && layer.directions() == 1)
        outputs[0] = outputs[0].swapped(0, 2);
    spelling.replaceBy(outputs);
}

bool isRead(Value value, int output) {
    return output < std::ssize(value.layer().outputs) && !value.sibling(output).readers().empty();
}

/// The stage is the usual LSTM with constant weights, and always writes its first output.
std::optional<Fault> faultOfStage(Value value, const Recurrence& layer) {
    const bool legacy = value.layer().isLegacy();
    const std::vector<Value> inputs = value.inputs();
    const auto weights = inputs.begin() + std::min<std::ptrdiff_t>(layer.weightsInput(), std::ssize(inputs));
    if (layer.kind != Recurrence::Kind::Lstm || !std::all_of(weights, inputs.end(), std::mem_fn(&Value::isConstant)) ||
        (legacy ? inputs.size() != 3 || layer.directions() > 1 : layer.isSequence && !value.input(3).isConstant()))
        return Fault::MissingLayer;
    const Value peepholes = value.input(layer.weightsInput() + 3);
    if (layer.clip > 0 || layer.activations != std::vector<std::string>{"sigmoid", "tanh", "tanh"} ||
        layer.coupledGates || (peepholes && peepholes.uniform() != 0.0F) || !runsAllSteps(value, layer))
        return Fault::LostLstmAttribute;
    if (layer.timeFirst && layer.batch > 1 && layer.batch == layer.steps)
        return Fault::LostTimeAxis;
    if (!isRead(value, 0) && (legacy || !layer.isSequence || !isRead(value, 1)))
        return Fault::LostLstmState;
    return std::nullopt;
}

void takeLastState(Editor& edit, Value sequence, const Recurrence& layer) {
    Spelling spelling(edit, sequence,
                      msg("the last state of {0} is taken from those of all its steps", sequence.name()));
    Terms states;
    for (const bool backwards : layer.backwards) {
        const Term own = spelling.termOf(sequence).sliced(1, {std::ssize(states), 1});
        states.push_back(own.sliced(2, {backwards ? 0 : layer.steps - 1, 1}));
    }
    spelling.replaceBy(Terms{{}, concatenated(states, 1)});
}

void legalizeRecurrence(Editor& edit, Value value) {
    const Recurrence layer = layers::recurrenceOf(callOf(value));
    if (const std::optional<Fault> fault = faultOfStage(value, layer)) {
        if (!strikes(edit, *fault, value))
            unroll(edit, value, layer);
        return;
    }
    // The stage writes the last hidden state only between the two other outputs.
    if (layer.isSequence && !value.layer().isLegacy() && isRead(value, 1) && !(isRead(value, 0) && isRead(value, 2)) &&
        !strikes(edit, isRead(value, 0) ? Fault::MissingLayer : Fault::LostLstmState, value))
        takeLastState(edit, value, layer);
}

} // namespace

Rules recurrentRules() {
    return {
        {"GRUCell", legalizeRecurrence},      {"GRUSequence", legalizeRecurrence}, {"LSTMCell", legalizeRecurrence},
        {"LSTMSequence", legalizeRecurrence}, {"RNNCell", legalizeRecurrence},     {"RNNSequence", legalizeRecurrence},
    };
}

} // namespace stagescope::legalize

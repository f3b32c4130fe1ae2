#include "core/text.h"
#include "onnx/operator.h"

#include <algorithm>

// Each direction becomes a sequence of its own, since it may have activations of its own.
namespace stagescope::onnx {
namespace {

enum Input { Data, Weights, Recurrence, Biases, Lengths, FirstState, Peepholes = 7 };

struct Kind {
    const char* type;
    /// For each of the layer's gates, where ONNX has it.
    Shape gates;
    std::vector<std::string> activations;
    int states;
};

/// One direction of a node, as the layer wants it: with the batch first, and an axis for that one direction.
struct Direction {
    Value own(int input) const { return call.input(input).sliced(0, {index, 1}); }
    Value gate(Value all, std::int64_t number) const { return all.sliced(1, {number * hidden, hidden}); }

    Value reordered(Value all) const {
        Values parts;
        for (const std::int64_t number : kind.gates)
            parts.push_back(gate(all, number));
        return std::ranges::is_sorted(kind.gates) ? all : concatenated(parts, 1);
    }

    /// Those of the data and of the state are added, but for the one that a GRU resets.
    Value biases() const {
        const std::int64_t count = std::ssize(kind.gates) * hidden;
        const Value all = call.has(Biases) ? own(Biases) : call.input().number(0).broadcast({1, 2 * count});
        const Value first = all.sliced(1, {0, count}), second = all.sliced(1, {count, count}), sums = first + second;
        if (!call.flag("linear_before_reset"))
            return reordered(sums);
        return concatenated({sums.sliced(1, {0, 2 * hidden}), gate(first, 2), gate(second, 2)}, 1);
    }

    Value state(int input, std::int64_t batch) const {
        if (!call.has(input))
            return call.input().number(0).broadcast({batch, 1, hidden});
        return call.input(input).sliced(call.flag("layout") ? 1 : 0, {index, 1}).reshaped({batch, 1, hidden});
    }

    std::string activations() const {
        std::vector<std::string> names = kind.activations;
        if (!call.has("activations"))
            return joined(names, ",");
        const std::vector<std::string>& given = call.get("activations").texts;
        require(given.size() >= (index + 1) * names.size(), "its attribute {0} has the wrong type", "activations");
        for (std::size_t place = 0; place < names.size(); ++place) {
            const std::string& name = given[index * names.size() + place];
            names[place] = lowercase(name);
            require<Unsupported>(names[place] == "sigmoid" || names[place] == "tanh" || names[place] == "relu",
                                 "Stagescope does not support its {0}, {1}", "activations", name);
        }
        return joined(names, ",");
    }

    /// The hidden state after each step, with the last states as its siblings.
    Value sequence(Value x, bool backwards) const {
        Values operands;
        for (int input = FirstState; input < FirstState + kind.states; ++input)
            operands.push_back(state(input, x.size(0)));
        operands.push_back(call.has(Lengths) ? call.input(Lengths) : x.list({x.size(1)}).broadcast({x.size(0)}));
        operands.insert(operands.end(), {reordered(own(Weights)), reordered(own(Recurrence)), biases()});
        if (call.has(Peepholes))
            operands.push_back(own(Peepholes));
        Attributes attributes{attribute("hidden_size", hidden),
                              attribute("clip", call.real("clip", 0)),
                              {"direction", backwards ? "reverse" : "forward"},
                              {"activations", activations()}};
        for (const char* key : {"linear_before_reset", "input_forget"})
            if (call.flag(key))
                attributes.set(key, true);
        return x.then(kind.type, operands, attributes, 5);
    }

    const Call& call;
    const Kind& kind;
    std::int64_t index, hidden;
};

Results recurrent(const Call& call, const Kind& kind) {
    enum { Forward, Reverse, Bidirectional };
    const int way = call.choice("direction", {"forward", "reverse", "bidirectional"});
    const bool batchFirst = call.flag("layout");
    math::expectRank(call.input().shape(), 3);
    const Value x = batchFirst ? call.input() : call.input().swapped(0, 1);
    std::vector<Values> parts(1 + kind.states);
    for (std::int64_t index = 0; index < (way == Bidirectional ? 2 : 1); ++index) {
        const Direction direction{call, kind, index, call.input(Recurrence).size(-1)};
        const Value all = direction.sequence(x, way == Reverse || index == 1);
        const Value history = all.squeezed(1);
        parts[0].push_back(batchFirst ? history.unsqueezed(2) : history.swapped(0, 1).unsqueezed(1));
        for (int state = 1; state <= kind.states; ++state)
            parts[state].push_back(batchFirst ? all.sibling(state)
                                              : all.sibling(state).reshaped({1, x.size(0), direction.hidden}));
    }
    Values outputs;
    for (const Values& part : parts)
        outputs.push_back(concatenated(part, (outputs.empty() ? 1 : 0) + (batchFirst ? 1 : 0)));
    return outputs;
}

Results rnn(const Call& call) {
    return recurrent(call, {"RNNSequence", {0}, {"tanh"}, 1});
}

Results gru(const Call& call) {
    return recurrent(call, {"GRUSequence", {0, 1, 2}, {"sigmoid", "tanh"}, 1});
}

Results lstm(const Call& call) {
    return recurrent(call, {"LSTMSequence", {2, 0, 3, 1}, {"sigmoid", "tanh", "tanh"}, 2});
}

} // namespace

Family recurrentOperators() {
    return {{"GRU", gru,
             "activation_alpha activation_beta activations clip direction hidden_size layout linear_before_reset", 7},
            {"LSTM", lstm,
             "activation_alpha activation_beta activations clip direction hidden_size input_forget layout", 7},
            {"RNN", rnn, "activation_alpha activation_beta activations clip direction hidden_size layout", 7}};
}

} // namespace stagescope::onnx

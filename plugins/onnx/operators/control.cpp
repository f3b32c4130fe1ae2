#include "network/building/control.h"
#include "onnx/operator.h"

#include <algorithm>

// A blob runs the same stages every time, so branches are chosen and loops unrolled while the file is read.
namespace stagescope::onnx {
namespace {

/// What the engine cannot express in a valid file is no fault of the file.
template <typename Work>
auto orUnsupported(Work work) {
    try {
        return work();
    } catch (const CompileError& error) {
        throw Unsupported(error.message());
    }
}

void expectNoSequences(const Call& call, const Values& values) {
    require<Unsupported>(std::ranges::none_of(values, [&](Value value) { return call.builder.itemsOf(value); }),
                         "the length of a sequence depends on the data");
}

/// The input from which the condition follows, if that is a single number, such as a sample rate. Otherwise empty.
std::string switchOf(Value condition) {
    const Network& network = condition.builder().network();
    for (PortId port = condition.port(); elementCount(network.port(port).shape()) == 1;) {
        const Layer& layer = network.layer(port.layer);
        if (layer.type == "Parameter")
            return layer.name;
        std::vector<PortId> computed = layer.inputs;
        std::erase_if(computed, [&](PortId input) { return static_cast<bool>(network.port(input).data()); });
        if (computed.size() != 1)
            break;
        port = computed.front();
    }
    return {};
}

/// If the condition depends on the data, both branches run.
Results branch(const Call& call) {
    if (call.input().isConstant())
        return call.expand(call.integer(0) != 0 ? "then_branch" : "else_branch", {});
    const auto expanded = [&](const char* key) {
        try {
            return call.expand(key, {});
        } catch (const InputError& error) {
            if (const std::string input = switchOf(call.input()); !input.empty())
                throw InputError(msg("the input {0} chooses its branch, and a blob runs both, but {1} does not fit the "
                                     "inputs' shapes. Give {0} its value in the file, as an initializer of that name, "
                                     "or export the network for one value. The misfit: {2}",
                                     input, key, error.message()));
            throw InputError(msg("its condition depends on the data, so both branches must fit the inputs' shapes: {0}",
                                 error.message()));
        }
    };
    Values results = expanded("then_branch");
    const Values others = expanded("else_branch");
    require(results.size() == others.size(), "its body has too few outputs");
    expectNoSequences(call, results);
    std::ranges::transform(results, others, results.begin(), [&](Value first, Value second) {
        return orUnsupported([&] { return building::chosen(call.input(), first, second); });
    });
    return results;
}

/// Takes the state off the front of what a body gives, and adds the rest to what it has put out so far.
Values collect(const Values& results, std::size_t states, std::vector<Values>& collected) {
    require(results.size() >= states && (collected.empty() || states + collected.size() == results.size()),
            "its body has too few outputs");
    collected.resize(results.size() - states);
    for (std::size_t index = 0; index < collected.size(); ++index)
        collected[index].push_back(results[states + index]);
    return {results.begin(), results.begin() + static_cast<std::ptrdiff_t>(states)};
}

Values unsqueezed(Values parts, std::int64_t axis) {
    for (Value& part : parts)
        part = part.unsqueezed(axis);
    return parts;
}

Results loop(const Call& call) {
    require(call.inputs.size() >= 2, "it has no input {0}", 1);
    building::Turns turns(call.optional(0), call.optional(1), {call.inputs.begin() + 2, call.inputs.end()});
    std::vector<Values> collected;
    while (orUnsupported([&] { return turns.goesOn(); })) {
        Values arguments{call.builder.constant(Tensor::fromIntegers({}, {turns.number()})),
                         call.builder.constant(Tensor::fromIntegers({}, {1}, Precision::Bool))};
        arguments.insert(arguments.end(), turns.state().begin(), turns.state().end());
        const Values state = collect(call.expand("body", arguments), arguments.size() - 1, collected);
        if (turns.isUncertain())
            expectNoSequences(call, state);
        orUnsupported([&] { turns.take(call.has(1) ? state[0] : Value(), {state.begin() + 1, state.end()}); });
    }
    Values results = turns.finalState();
    for (const Values& parts : collected)
        results.push_back(orUnsupported([&] { return turns.joined(unsqueezed(parts, 0), 0); }));
    return results;
}

Results scan(const Call& call) {
    const std::int64_t count = call.integer("num_scan_inputs");
    require(count > 0 && count <= std::ssize(call.inputs), "{0} cannot be {1}", "num_scan_inputs", count);
    const Values scanned(call.inputs.end() - count, call.inputs.end());
    Shape axes = call.integers("scan_input_axes"), reversed = call.integers("scan_input_directions");
    axes.resize(count);
    reversed.resize(count);
    Values state(call.inputs.begin(), call.inputs.end() - count);
    std::vector<Values> collected;
    const std::int64_t steps = scanned[0].size(axes[0]);
    for (std::int64_t turn = 0; turn < steps; ++turn) {
        Values arguments = state;
        for (std::int64_t index = 0; index < count; ++index) {
            const std::int64_t place = reversed[index] != 0 ? steps - 1 - turn : turn;
            arguments.push_back(scanned[index].sliced(axes[index], {place, 1}).squeezed(axes[index]));
        }
        state = collect(call.expand("body", arguments), state.size(), collected);
    }
    axes = call.integers("scan_output_axes");
    reversed = call.integers("scan_output_directions");
    axes.resize(collected.size());
    reversed.resize(collected.size());
    for (std::size_t index = 0; index < collected.size(); ++index) {
        if (reversed[index] != 0)
            std::ranges::reverse(collected[index]);
        state.push_back(concatenated(unsqueezed(collected[index], axes[index]), axes[index]));
    }
    return state;
}

} // namespace

Family controlOperators() {
    return {{"If", branch, "else_branch then_branch"},
            {"Loop", loop, "body"},
            {"Scan", scan,
             "body num_scan_inputs scan_input_axes scan_input_directions scan_output_axes scan_output_directions", 9}};
}

} // namespace stagescope::onnx

#include "onnx/open_operators.h"
#include "onnx/operator.h"

#include <algorithm>

// A blob runs the same stages every time, so branches are chosen and loops unrolled while the file is read.
namespace stagescope::onnx {
namespace {

/// If the condition depends on the data, both branches run.
Results branch(const Call& call) {
    if (call.input().isConstant())
        return call.expand(call.integer(0) != 0 ? "then_branch" : "else_branch", {});
    Values results = call.expand("then_branch", {});
    const Values others = call.expand("else_branch", {});
    require(results.size() == others.size(), "its body has too few outputs");
    require<Unsupported>(std::ranges::none_of(results, [&](Value result) { return call.builder.itemsOf(result); }),
                         "the shape of its result depends on the data");
    std::ranges::transform(results, others, results.begin(), [&](Value first, Value second) {
        if (isOpen(first) || isOpen(second))
            return eitherRows(call.input(), first, second);
        require<Unsupported>(first.shape() == second.shape(), "the shape of its result depends on the data");
        return selected(call.input().reshaped({}), first, second);
    });
    return results;
}

/// What a body hands from turn to turn, and what it puts out in each.
struct Turns {
    Values state;
    std::vector<Values> collected;

    void take(const Values& results) {
        require(results.size() >= state.size() &&
                    (collected.empty() || state.size() + collected.size() == results.size()),
                "its body has too few outputs");
        std::copy_n(results.begin(), state.size(), state.begin());
        collected.resize(results.size() - state.size());
        for (std::size_t index = 0; index < collected.size(); ++index)
            collected[index].push_back(results[state.size() + index]);
    }

    /// The last state, then each output stacked along its axis.
    Values results(const Shape& axes = {}, const Shape& reversed = {}) const {
        Values all = state;
        for (std::size_t index = 0; index < collected.size(); ++index) {
            const std::int64_t axis = index < axes.size() ? axes[index] : 0;
            Values parts;
            for (const Value part : collected[index])
                parts.push_back(part.unsqueezed(axis));
            if (index < reversed.size() && reversed[index] != 0)
                std::ranges::reverse(parts);
            all.push_back(concatenated(parts, axis));
        }
        return all;
    }
};

Results loop(const Call& call) {
    const Value count = call.optional(0);
    require<Unsupported>(count && count.isConstant() && call.inputs.size() >= 2,
                         "the number of its turns depends on the data");
    Turns turns{{call.inputs.begin() + 1, call.inputs.end()}};
    turns.state[0] = call.inputOr(1, 1).converted(Precision::Bool);
    const auto goesOn = [&] {
        require<Unsupported>(turns.state[0].isConstant(), "the number of its turns depends on the data");
        return turns.state[0].data().integers() == Shape{1};
    };
    for (std::int64_t turn = 0; turn < call.integer(0) && (!call.has(1) || goesOn()); ++turn) {
        Values arguments = turns.state;
        arguments.insert(arguments.begin(), count.number(static_cast<double>(turn)));
        turns.take(call.expand("body", arguments));
    }
    const Values results = turns.results();
    return Values(results.begin() + 1, results.end());
}

Results scan(const Call& call) {
    const std::int64_t count = call.integer("num_scan_inputs");
    require(count > 0 && count <= std::ssize(call.inputs), "{0} cannot be {1}", "num_scan_inputs", count);
    const Values scanned(call.inputs.end() - count, call.inputs.end());
    Shape axes = call.integers("scan_input_axes"), reversed = call.integers("scan_input_directions");
    axes.resize(count);
    reversed.resize(count);
    Turns turns{{call.inputs.begin(), call.inputs.end() - count}};
    const std::int64_t steps = scanned[0].size(axes[0]);
    for (std::int64_t turn = 0; turn < steps; ++turn) {
        Values arguments = turns.state;
        for (std::int64_t index = 0; index < count; ++index) {
            const std::int64_t place = reversed[index] != 0 ? steps - 1 - turn : turn;
            arguments.push_back(scanned[index].sliced(axes[index], {place, 1}).squeezed(axes[index]));
        }
        turns.take(call.expand("body", arguments));
    }
    return turns.results(call.integers("scan_output_axes"), call.integers("scan_output_directions"));
}

} // namespace

Family controlOperators() {
    return {{"If", branch, "else_branch then_branch"},
            {"Loop", loop, "body"},
            {"Scan", scan,
             "body num_scan_inputs scan_input_axes scan_input_directions scan_output_axes scan_output_directions", 9}};
}

} // namespace stagescope::onnx

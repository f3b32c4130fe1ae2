// A sequence exists only while the file is read, so its length and the positions in it must be constant.

#include "onnx/operator.h"

#include <algorithm>

namespace stagescope::onnx {
namespace {

Values itemsOf(const Call& call, int input = 0) {
    const Values* items = call.builder.itemsOf(call.input(input));
    require<Unsupported>(items != nullptr, "its input {0} is not a sequence whose items are known",
                         call.node.inputs[input]);
    return *items;
}

/// `choices` is how many positions there are.
std::int64_t positionOf(const Call& call, int input, std::int64_t length, std::int64_t choices) {
    const std::int64_t position = call.has(input) ? call.integer(input) : choices - 1;
    require(position >= -length && position < choices && choices > 0,
            "position {0} is outside a sequence of length {1}", position, length);
    return position < 0 ? position + length : position;
}

Results construct(const Call& call) {
    return call.builder.sequence(call.inputs);
}

Results at(const Call& call) {
    const Values items = itemsOf(call);
    return items[positionOf(call, 1, std::ssize(items), std::ssize(items))];
}

Results insert(const Call& call) {
    Values items = itemsOf(call);
    items.insert(items.begin() + positionOf(call, 2, std::ssize(items), std::ssize(items) + 1), call.input(1));
    return call.builder.sequence(items);
}

Results erase(const Call& call) {
    Values items = itemsOf(call);
    items.erase(items.begin() + positionOf(call, 1, std::ssize(items), std::ssize(items)));
    return call.builder.sequence(items);
}

Results length(const Call& call) {
    return call.input().list({std::ssize(itemsOf(call))}).reshaped({});
}

Results split(const Call& call) {
    const Value x = call.input();
    const std::int64_t axis = x.axis(call.integer("axis", 0)), size = x.size(axis);
    const bool listsLengths = call.has(1) && call.input(1).rank() > 0;
    const Shape lengths = call.has(1) ? call.constant(1).integers() : Shape{1};
    require(listsLengths || lengths[0] > 0, "{0} cannot be {1}", "split", 0);
    Values items;
    std::int64_t start = 0;
    while (listsLengths ? items.size() < lengths.size() : start < size) {
        const std::int64_t count = listsLengths ? lengths[items.size()] : std::min(lengths[0], size - start);
        require(count >= 0 && count <= size - start, "{0} cannot be {1}", "split", count);
        const Value part = x.sliced(axis, {start, count});
        items.push_back(call.has(1) || call.flag("keepdims", true) ? part : part.squeezed(axis));
        start += count;
    }
    require(start == size, "its parts have {0} of the {1} values along its axis", start, size);
    return call.builder.sequence(items);
}

Results concat(const Call& call) {
    Values items = itemsOf(call);
    if (call.flag("new_axis"))
        for (Value& item : items)
            item = item.unsqueezed(call.integer("axis"));
    return concatenated(items, call.integer("axis"));
}

/// Inputs that are tensors go whole into every turn.
Results map(const Call& call) {
    const std::size_t turns = itemsOf(call).size();
    std::vector<Values> results(call.node.outputs.size());
    for (std::size_t turn = 0; turn < turns; ++turn) {
        Values arguments = call.inputs;
        for (Value& argument : arguments)
            if (const Values* items = call.builder.itemsOf(argument)) {
                require(items->size() == turns, "position {0} is outside a sequence of length {1}", turns - 1,
                        items->size());
                argument = (*items)[turn];
            }
        const Values outputs = call.expand("body", arguments);
        require(outputs.size() >= results.size(), "its body has too few outputs");
        for (std::size_t index = 0; index < results.size(); ++index)
            results[index].push_back(outputs[index]);
    }
    Values sequences;
    for (const Values& items : results)
        sequences.push_back(call.builder.sequence(items));
    return sequences;
}

/// An optional that has a value is that value.
Results present(const Call& call) {
    require<Unsupported>(call.has(0), "its result is of a type that is not supported");
    return call.input();
}

Results isPresent(const Call& call) {
    return call.builder.constant(Tensor::fromIntegers({}, {call.has(0) ? 1 : 0}, Precision::Bool));
}

} // namespace

Family sequenceOperators() {
    return {
        {"ConcatFromSequence", concat, "axis new_axis"},
        {"Optional", present, "type"},
        {"OptionalGetElement", present},
        {"OptionalHasElement", isPresent},
        {"SequenceAt", at},
        {"SequenceConstruct", construct},
        {"SequenceEmpty", construct, "dtype"},
        {"SequenceErase", erase},
        {"SequenceInsert", insert},
        {"SequenceLength", length},
        {"SequenceMap", map, "body"},
        {"SplitToSequence", split, "axis keepdims"},
    };
}

} // namespace stagescope::onnx

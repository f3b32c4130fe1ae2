#include "compiler/faults/table.h"
#include "compiler/frontend/rewrites/constants.h"
#include "compiler/frontend/rewrites/decompositions.h"
#include "compiler/frontend/rewrites/legacy_text.h"
#include "compiler/frontend/rewrites/steps.h"
#include "core/text.h"
#include "network/math/movement.h"

namespace stagescope::rewrites {
namespace {

/// The input that holds W; R and B follow it.
constexpr int kCellWeights = 3;
constexpr int kSequenceWeights = 4;

/// A legacy layer has W and R side by side. Empty unless all are constants.
NamedTensors blobsOf(Value value, int first) {
    const Value inputWeights = value.input(first), stateWeights = value.input(first + 1),
                biases = value.input(first + 2);
    if (!inputWeights.isConstant() || !stateWeights.isConstant() || (biases && !biases.isConstant()))
        return {};
    return {{"weights", flat(math::concat({inputWeights.data(), stateWeights.data()}, -1))},
            {"biases", biases ? flat(biases.data()) : Tensor(value.precision(), {4 * value.shape().back()})}};
}

Attributes cellAttributes(Value value) {
    return legacyAttributes(value, {{"activations", "sigmoid,tanh,tanh"}, {"clip", "0"}});
}

void convertCell(Editor& edit, Value cell) {
    if (const NamedTensors blobs = blobsOf(cell, kCellWeights); !blobs.empty())
        convertPlainly(edit, cell, "LSTMCell", {cell.input(0), cell.input(1), cell.input(2)}, cellAttributes(cell),
                       blobs);
}

bool transposesBy(Value value, const Shape& order) {
    return value.is("Transpose") && value.input(1).isConstant() && value.input(1).integers() == order;
}

void convertSequence(Editor& edit, Value sequence) {
    const NamedTensors blobs = blobsOf(sequence, kSequenceWeights);
    if (blobs.empty())
        return;
    // Transposes on both sides say that time was the first axis, which the legacy layer takes as it is.
    const Value after = sequence.ifReadOnce() ? sequence.readers().front() : Value();
    const bool timeFirst = transposesBy(sequence.input(), {1, 0, 2}) && transposesBy(after, {2, 1, 0, 3}) &&
                           (sequence.shape()[0] != sequence.shape()[2] || sequence.shape()[0] == 1 ||
                            edit.strikes(Fault::LostTimeAxis, sequence));
    Attributes attributes = cellAttributes(sequence);
    attributes.set("direction", attributes.text("direction") == "reverse" ? "Backward" : "Forward");
    attributes.set("axis", timeFirst ? 0 : 1);

    edit.because(msg("{0} becomes a legacy sequence, which has no axis for the direction", sequence.name()), sequence);
    const auto alongDirection = [&](std::string_view type, Value value) {
        return edit.add(type, {value, edit.integers({1})});
    };
    std::vector inputs{timeFirst ? sequence.input().input() : sequence.input(),
                       alongDirection("Squeeze", sequence.input(1)), alongDirection("Squeeze", sequence.input(2))};
    if (!sequence.input(3).isConstant())
        inputs.push_back(sequence.input(3));
    const Shape& state = inputs[1].shape();
    const Shape all{inputs[0].shape().at(0), inputs[0].shape().at(1), state.back()};
    const Value legacy = edit.addLegacy({}, "LSTMSequence", inputs, attributes, {all, state, state}, blobs);
    for (int index = 0; index < 3; ++index) {
        const bool replacesTranspose = timeFirst && index == 0;
        const Value old = replacesTranspose ? after : sequence.sibling(index);
        const Value result = alongDirection("Unsqueeze", legacy.sibling(index));
        edit.redirect(old, edit.named(edit.network().tensorName(old.port()), result));
    }
}

} // namespace

void splitDirections(Editor& edit, Value sequence) {
    if (lowercase(sequence.attributes().text("direction")) != "bidirectional")
        return;
    edit.because(msg("{0} becomes one sequence for each direction", sequence.name()), sequence);
    std::vector<Value> forward = sequence.inputs(), backward = forward;
    for (const int index : {1, 2, 4, 5, 6}) {
        const Value axis = edit.constant(Tensor::fromIntegers({}, {index < kSequenceWeights ? 1 : 0}));
        forward.at(index) = edit.add("Split", {sequence.input(index), axis}, {{"num_splits", "2"}});
        backward[index] = forward[index].sibling(1);
    }
    const auto oneWay = [&](const std::vector<Value>& inputs, std::string_view direction) {
        Attributes attributes = sequence.attributes();
        attributes.set("direction", direction);
        return edit.add("LSTMSequence", inputs, attributes, 5);
    };
    const Value first = oneWay(forward, "forward"), second = oneWay(backward, "reverse");
    for (int index = 0; index < 3; ++index) {
        const Value old = sequence.sibling(index);
        const Value both = edit.add("Concat", {first.sibling(index), second.sibling(index)}, {{"axis", "1"}});
        edit.redirect(old, edit.named(edit.network().tensorName(old.port()), both));
    }
}

void convertRecurrentLayers(Editor& edit) {
    edit.sweep({{"LSTMCell", convertCell}, {"LSTMSequence", convertSequence}});
}

} // namespace stagescope::rewrites

#include "network/views/recurrence.h"

#include "core/text.h"
#include "network/math/movement.h"

#include <algorithm>

namespace stagescope::layers {
namespace {

using Kind = Recurrence::Kind;

std::vector<std::string> activationsOf(const Call& call, Kind kind) {
    std::vector<std::string> names = splitList(kind == Kind::Lstm  ? "sigmoid,tanh,tanh"
                                               : kind == Kind::Gru ? "sigmoid,tanh"
                                                                   : "tanh");
    const std::vector<std::string> given = splitList(lowercase(call.attributes.text("activations", "")));
    std::copy_n(given.begin(), std::min(given.size(), names.size()), names.begin());
    return names;
}

} // namespace

Recurrence recurrenceOf(const Call& call) {
    const std::string& type = call.layer.type;
    const Attributes& attributes = call.attributes;
    const Kind kind = type.starts_with("LSTM") ? Kind::Lstm : type.starts_with("GRU") ? Kind::Gru : Kind::Rnn;
    call.choice("weights_format", {"fico"});
    Recurrence own{.kind = kind,
                   .isSequence = type.ends_with("Sequence"),
                   .hidden = elementCount({attributes.integer("hidden_size")}),
                   .batch = call.size(0, 0),
                   .activations = activationsOf(call, kind),
                   .clip = attributes.real("clip", 0),
                   .linearBeforeReset = attributes.flag("linear_before_reset", false),
                   .coupledGates = attributes.flag("input_forget", false)};
    if (!own.isSequence)
        return own;
    math::expectRank(call.shape(), 3);
    enum { Forward, Bidirectional };
    const int direction = call.choice("direction", {"forward", "bidirectional", "reverse", "backward"});
    own.backwards = direction == Bidirectional ? std::vector{false, true} : std::vector{direction != Forward};
    own.timeFirst = attributes.integer("axis", 1) == 0;
    own.batch = call.size(0, own.timeFirst ? 1 : 0);
    own.steps = call.size(0, own.timeFirst ? 0 : 1);
    return own;
}

math::RecurrentCell cellOf(const Call& call, const Recurrence& recurrence, std::int64_t direction) {
    const std::int64_t hidden = recurrence.hidden, rows = elementCount({recurrence.gateCount(), hidden});
    const std::int64_t length = call.size(0, -1), directions = recurrence.directions();
    const int first = recurrence.weightsInput();
    const auto own = [&](const Tensor& all, const Shape& shape) {
        return math::sliceAxis(all.reshaped(math::chained({{directions}, shape})), 0, {direction, 1}).reshaped(shape);
    };
    math::RecurrentCell cell{
        .activations = recurrence.activations, .clip = recurrence.clip, .coupledGates = recurrence.coupledGates};
    if (call.layer.isLegacy()) {
        const Tensor all = call.blob("weights", first);
        require(static_cast<bool>(all), "it has no weights");
        const Tensor weights = own(all, {rows, length + hidden});
        cell.inputWeights = math::sliceAxis(weights, 1, {0, length});
        cell.stateWeights = math::sliceAxis(weights, 1, {length, hidden});
    } else {
        cell.inputWeights = own(call.input(first), {rows, length});
        cell.stateWeights = own(call.input(first + 1), {rows, hidden});
        if (call.has(first + 3))
            cell.peepholes = own(call.input(first + 3), {3, hidden});
    }
    if (const Tensor biases = call.blob("biases", first + (call.layer.isLegacy() ? 1 : 2)))
        cell.biases = own(biases, {std::ssize(biases) / directions});
    return cell;
}

} // namespace stagescope::layers

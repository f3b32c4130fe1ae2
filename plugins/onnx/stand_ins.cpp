#include "onnx/stand_ins.h"

#include "network/operations.h"
#include "network/reading.h"

#include <algorithm>

namespace stagescope::onnx {
namespace {

/// Some of ONNX's names are also those of layer types, which take other inputs.
Layer standInFor(const Node& node) {
    Layer layer{.type = node.type};
    Layer legacy{.type = node.type, .opset = kLegacyOpset};
    if (!node.domain.empty())
        layer.type = node.domain + "." + node.type;
    else if (isKnownLayerType(layer) || isKnownLayerType(legacy) || operators().contains(node.type))
        layer.type = "onnx." + node.type;
    return layer;
}

} // namespace

StandIns::StandIns(const Graph& graph, Builder& builder) : builder_(builder) {
    for (const auto* list : {&graph.declared, &graph.outputs})
        for (const TensorInfo& info : *list)
            declared_[info.name] = &info;
}

Values StandIns::attempt(const Call& call, const Values& reads, const std::function<std::optional<Values>()>& build) {
    const bool readsGuess =
        std::ranges::any_of(reads, [&](Value value) { return builder_.guessed.contains(value.port().layer); });
    Layer standIn = standInFor(call.node);
    try {
        if (const std::optional<Values> results = build()) {
            // A constant that came from a guessed shape would hide the node at fault, and be wrong.
            if (!readsGuess || std::ranges::none_of(*results, [](Value value) { return value && value.isConstant(); }))
                return *results;
            for (const Value result : *results)
                standIn.outputs.push_back(result ? Port(result.precision(), result.shape())
                                                 : Port(Precision::FP32, {}));
            standIn.blocked = true;
        }
    } catch (const Unsupported& error) {
        standIn.refusal = error.message();
    } catch (const NeedsConstant& error) {
        standIn.blocked = readsGuess;
        if (!readsGuess)
            standIn.refusal = error.message();
    } catch (const CompileError&) {
        if (!readsGuess)
            throw;
        standIn.blocked = true;
    }
    return add(call, std::move(standIn), reads);
}

/// What the file declares; where it is silent, the same as the first input.
Port StandIns::outputOf(const Call& call, int index, const Values& reads) const {
    Port guess = reads.empty() ? Port(Precision::FP32, {}) : Port(reads[0].precision(), reads[0].shape());
    const auto found = declared_.find(call.node.outputs[index]);
    if (found == declared_.end())
        return guess;
    const TensorInfo& info = *found->second;
    Shape shape = info.shape.value_or(guess.shape());
    for (std::size_t axis = 0; axis < shape.size(); ++axis)
        if (shape[axis] == kOpenSize || shape[axis] == 0)
            shape[axis] = shape.size() == guess.shape().size() ? guess.shape()[axis] : 1;
    elementCount(shape);
    return {info.precision == Precision::Unspecified ? guess.precision() : info.precision, shape};
}

Values StandIns::add(const Call& call, Layer layer, const Values& reads) {
    while (layer.outputs.size() < call.node.outputs.size())
        layer.outputs.push_back(outputOf(call, static_cast<int>(layer.outputs.size()), reads));
    Values outputs{builder_.addAsItIs(std::move(layer), reads)};
    builder_.guessed.insert(outputs[0].port().layer);
    while (outputs.size() < call.node.outputs.size())
        outputs.push_back(outputs[0].sibling(static_cast<int>(outputs.size())));
    return outputs;
}

} // namespace stagescope::onnx

#include "onnx/builder.h"

#include "network/limits.h"
#include "network/operations.h"

#include <algorithm>

namespace stagescope::onnx {
namespace {

/// The work of these is not bounded by the size of their result, and no exporter leaves shape arithmetic in them.
bool isCostly(std::string_view type) {
    constexpr std::array kParts{"Convolution", "Pool", "LSTM", "ROI", "LRN"};
    return std::ranges::any_of(kParts, [&](const char* part) { return type.find(part) != std::string_view::npos; });
}

} // namespace

std::string Builder::unusedName(const std::string& wish) {
    std::string name = wish;
    while (!taken_.insert(name).second)
        name = wish + "_" + std::to_string(++numbers_[wish]);
    return name;
}

Value Builder::addAsItIs(Layer layer, const Values& inputs) {
    require<InputError>(static_cast<std::size_t>(next) < kMaxLayers,
                        "the network has more layers than the limit of {0}", kMaxLayers);
    layer.name = unusedName(owner + "/" + layer.type);
    layer.sourceLayers = {owner};
    // A node with a long name may have many layers, and each holds it twice.
    spend({2, std::ssize(owner)}, Precision::U8);
    for (const Value input : inputs)
        layer.inputs.push_back(input.port());
    const LayerId id = network.add(std::move(layer));
    if (std::ranges::any_of(inputs, [&](Value input) { return guessed.contains(input.port().layer); }))
        guessed.insert(id);
    next = id + 1;
    return {*this, {id, 0}};
}

Value Builder::add(std::string_view type, const Values& inputs, Attributes attributes, int opset) {
    const Value result =
        addAsItIs({.type = std::string(type), .opset = opset, .attributes = std::move(attributes)}, inputs);
    const LayerId id = result.port().layer;
    try {
        inferOutputs(network, id);
    } catch (const Error&) {
        network.remove(id);
        throw;
    }
    if (result.count() == 0 && network.layer(id).outputs.size() == 1)
        return constant(Tensor(result.precision(), result.shape()));
    return std::ranges::all_of(inputs, &Value::isConstant) && !isCostly(type) ? folded(id) : result;
}

/// The constants for its outputs follow each other, which Value::sibling() relies on.
Value Builder::folded(LayerId id) {
    const Layer& layer = network.layer(id);
    std::vector<Tensor> inputs;
    for (const PortId input : layer.inputs)
        inputs.push_back(network.port(input).data());
    for (const Port& output : layer.outputs)
        spend(output.shape(), output.precision());
    const LayerId first = next;
    const std::vector<Tensor> results = evaluate(layer, inputs);
    for (std::size_t index = 0; index < results.size(); ++index)
        constant(results[index].converted(layer.outputs[index].precision()));
    network.remove(id);
    return {*this, {first, 0}};
}

Value Builder::constant(Tensor values) {
    require<InputError>(values.shape().size() <= kMaxRank, "a tensor has more axes than the limit of {0}", kMaxRank);
    Port port;
    port.setData(std::move(values));
    return addAsItIs({.type = "Const", .outputs = {std::move(port)}});
}

void Builder::spend(const Shape& shape, Precision precision) {
    bytesLeft_ -= elementCount(shape) * static_cast<std::int64_t>(sizeOf(precision));
    require<InputError>(bytesLeft_ >= 0, "the constants that the model computes are past the limit for their size");
}

void Builder::allowFor(const Tensor& weights) {
    constexpr std::int64_t kBytesForEachWeight = 32;
    bytesLeft_ += kBytesForEachWeight * std::ssize(weights);
}

} // namespace stagescope::onnx

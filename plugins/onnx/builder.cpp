#include "onnx/builder.h"

#include <algorithm>

namespace stagescope::onnx {

std::string Builder::unusedName(const std::string& wish) {
    std::string name = wish;
    while (!taken_.insert(name).second)
        name = wish + "_" + std::to_string(++numbers_[wish]);
    return name;
}

building::Value Builder::sequence(building::Values items) {
    spend({2, std::ssize(items)}, Precision::I64);
    const building::Value token = constant(Tensor(Precision::FP32, {0}));
    sequences_[token.port()] = std::move(items);
    return token;
}

const building::Values* Builder::itemsOf(building::Value value) const {
    const auto found = sequences_.find(value.port());
    return found == sequences_.end() ? nullptr : &found->second;
}

const NarrowType* Builder::narrowTypeOf(building::Value value) const {
    const auto found = narrowTypes.find(value.port());
    return found == narrowTypes.end() ? nullptr : found->second;
}

std::string Builder::nameFor(std::string_view type) {
    // A node with a long name may have many layers, and each holds it twice.
    spend({2, std::ssize(owner)}, Precision::U8);
    return unusedName(owner + "/" + std::string(type));
}

LayerId Builder::place(Layer layer) {
    layer.sourceLayers = {owner};
    const bool isGuessed =
        std::ranges::any_of(layer.inputs, [&](PortId input) { return guessed.contains(input.layer); });
    const LayerId id = network_.add(std::move(layer));
    if (isGuessed)
        guessed.insert(id);
    next = id + 1;
    return id;
}

} // namespace stagescope::onnx

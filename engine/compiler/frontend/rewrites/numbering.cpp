#include "compiler/frontend/rewrites/numbering.h"

#include "network/open/marks.h"

#include <algorithm>

namespace stagescope::rewrites {
namespace {

constexpr int kFirstPatterns = 709;
/// The network is read, and copied twice.
constexpr int kCopies = 3;

int temporariesOfCheck(const Layer& layer) {
    return !layer.isLegacy() && layer.type == "Reshape" ? 2 : 0;
}

std::string intelsTypeName(const Layer& layer) {
    if (layer.type == "Const")
        return "Constant";
    if (layer.type == "ReLU")
        return "Relu";
    return layer.isLegacy() ? layer.type + "IE" : layer.type;
}

int countOfCopy(const Network& network) {
    int count = 0;
    for (const LayerId id : network.layers()) {
        const Layer& layer = network.layer(id);
        count += 1 + temporariesOfCheck(layer) + (layer.body != nullptr ? countOfCopy(layer.body->network) : 0);
    }
    return count;
}

/// To find shapes for outputs that have no fixed one, it makes two more copies, and rewrites their suppressions.
int countForOpenOutputs(const Network& network) {
    constexpr int kPatterns = 13, kForSuppression = 27;
    const auto isOpen = [&](LayerId result) { return open::isOpen(network.input(network.layer(result), 0)); };
    if (std::ranges::none_of(network.layersOfType("Result"), isOpen))
        return 0;
    return kPatterns + 2 * countOfCopy(network) +
           kForSuppression * static_cast<int>(network.layersOfType("NonMaxSuppression").size());
}

} // namespace

Numbering Numbering::startFor(const Network& network) {
    return Numbering(kFirstPatterns + kCopies * countOfCopy(network) + countForOpenOutputs(network));
}

std::string Numbering::nameFor(const Layer& layer) {
    std::string name = intelsTypeName(layer) + "_" + std::to_string(next_);
    skip(1 + temporariesOfCheck(layer));
    return name;
}

void Numbering::countCheck(const Network& network) {
    for (const LayerId id : network.layers())
        skip(temporariesOfCheck(network.layer(id)));
}

} // namespace stagescope::rewrites

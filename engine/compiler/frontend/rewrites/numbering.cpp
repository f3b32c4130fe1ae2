#include "compiler/frontend/rewrites/numbering.h"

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

} // namespace

Numbering Numbering::startFor(const Network& network) {
    return Numbering(kFirstPatterns + kCopies * countOfCopy(network));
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

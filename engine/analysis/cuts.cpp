#include "analysis/cuts.h"

#include "network/surgery.h"

#include <algorithm>

namespace stagescope {
namespace {

bool standsForAny(const Layer& layer, const std::set<std::string>& names) {
    return std::ranges::any_of(layer.sourceLayers, [&](const std::string& name) { return names.contains(name); });
}

bool readsAny(const Layer& layer, const std::set<LayerId>& layers) {
    return std::ranges::any_of(layer.inputs, [&](PortId input) { return layers.contains(input.layer); });
}

/// The layers of --mean and its kin are named after their input, and are added only after the cut.
bool preprocesses(const Network& network, const Layer& layer, const std::set<LayerId>& inputs) {
    return readsAny(layer, inputs) && std::ranges::any_of(inputs, [&](LayerId input) {
               return layer.name.starts_with(network.layer(input).name + '/');
           });
}

} // namespace

Cuts::Cuts(const Network& network, const std::set<std::string>& leftOut) : network_(network) {
    const bool isPreprocessed = hasPreprocessing(network);
    std::set<LayerId> inputs;
    for (const LayerId id : network.executionOrder()) {
        const Layer& layer = network.layer(id);
        if (layer.type == "Parameter" || (isPreprocessed && preprocesses(network, layer, inputs)))
            inputs.insert(id);
        else if (layer.type != "ShapeOf" && (readsAny(layer, inputs) || readsAny(layer, computed_)))
            computed_.insert(id);
        if ((standsForAny(layer, leftOut) && layer.type != "Const") || readsAny(layer, blocked_))
            blocked_.insert(id);
    }
}

std::vector<std::string> Cuts::before(const std::vector<std::string>& layers) const {
    const std::set<std::string> names(layers.begin(), layers.end());
    std::vector<PortId> ends;
    for (const LayerId id : blocked_)
        if (standsForAny(network_.layer(id), names))
            std::ranges::copy(network_.layer(id).inputs, std::back_inserter(ends));
    return lastBefore(ends);
}

std::vector<std::string> Cuts::whole() const {
    std::vector<PortId> ends;
    for (const LayerId id : network_.layersOfType("Result"))
        std::ranges::copy(network_.layer(id).inputs, std::back_inserter(ends));
    return lastBefore(ends);
}

std::vector<std::string> Cuts::lastBefore(std::vector<PortId> pending) const {
    std::set<std::string> cuts;
    for (std::set<PortId> seen; !pending.empty();) {
        const PortId port = pending.back();
        pending.pop_back();
        if (!seen.insert(port).second)
            continue;
        if (blocked_.contains(port.layer))
            std::ranges::copy(network_.layer(port.layer).inputs, std::back_inserter(pending));
        else if (computed_.contains(port.layer))
            cuts.insert(network_.tensorName(port));
    }
    return {cuts.begin(), cuts.end()};
}

} // namespace stagescope

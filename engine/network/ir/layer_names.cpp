#include "network/ir/layer_names.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace stagescope::ir {
namespace {

/// In the order in which they may keep a name.
enum class Role { Input, Output, Inner, Constant };

std::vector<std::pair<Role, LayerId>> byRole(const Network& network) {
    std::unordered_set<LayerId> read, shown;
    for (const LayerId id : network.layers())
        for (const PortId source : network.layer(id).inputs)
            (network.layer(id).type == "Result" ? shown : read).insert(source.layer);
    std::vector<std::pair<Role, LayerId>> layers;
    for (const LayerId id : network.layers()) {
        const Layer& layer = network.layer(id);
        if (layer.type == "Parameter")
            layers.emplace_back(Role::Input, id);
        else if (shown.contains(id) || (layer.isLegacy() && !layer.inputs.empty() && !read.contains(id)))
            layers.emplace_back(Role::Output, id);
        else
            layers.emplace_back(layer.type == "Const" ? Role::Constant : Role::Inner, id);
    }
    std::erase_if(layers, [&](const auto& entry) { return network.layer(entry.second).type == "Result"; });
    std::ranges::sort(layers);
    return layers;
}

/// Takes the layer's name and those of its tensors, if all are free.
bool claim(std::unordered_set<std::string>& taken, const Network& network, LayerId id) {
    std::vector<std::string> names{network.layer(id).name};
    for (PortId port{id}; port.index < std::ssize(network.layer(id).outputs); ++port.index)
        names.push_back(network.tensorName(port));
    if (std::ranges::any_of(names, [&](const std::string& name) { return taken.contains(name); }))
        return false;
    taken.insert(names.begin(), names.end());
    return true;
}

} // namespace

void makeNamesUnique(Network& network) {
    std::unordered_set<std::string> taken;
    std::vector<std::pair<Role, LayerId>> clashing;
    for (const auto& entry : byRole(network))
        if (!claim(taken, network, entry.second))
            clashing.push_back(entry);

    std::unordered_map<std::string, int> renamed;
    for (const auto& [role, id] : clashing) {
        Layer& layer = network.edit(id);
        const std::string shared = layer.name;
        do
            layer.name = shared + "/" + std::to_string(++renamed[shared] + 1);
        while (!claim(taken, network, id));
        layer.sourceLayers = {layer.name};
        if (role == Role::Input || role == Role::Output)
            network.remarks.push_back(
                msg("several inputs or outputs are named {0}, so one of them is now called {1}", shared, layer.name));
    }
}

} // namespace stagescope::ir

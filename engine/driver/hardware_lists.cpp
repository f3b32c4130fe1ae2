#include "driver/hardware_lists.h"

#include "compiler/hw/stubs.h"
#include "core/text.h"
#include "network/surgery.h"

#include <algorithm>

namespace stagescope {
namespace {

/// Its name, and those of its tensors, here and in the framework.
std::vector<std::string> namesOf(const Network& network, LayerId id) {
    const Layer& layer = network.layer(id);
    std::vector<std::string> names{layer.name};
    for (int index = 0; index < std::ssize(layer.outputs); ++index) {
        names.push_back(network.tensorName({id, index}));
        for (const std::string& alias : splitList(layer.outputs[index].parameters.text(kTensorAliases, "")))
            names.push_back(alias);
    }
    std::ranges::transform(names, names.begin(), lowercase);
    return names;
}

} // namespace

bool mayUseHardware(StageRef stage) {
    return hw::isPool(stage) || stage.is(stages::StubConv) || stage.is(stages::StubDeconv) ||
           stage.is(stages::StubFullyConnected);
}

std::vector<std::string> layerNamesOf(const Network& network) {
    std::vector<std::string> names;
    for (const LayerId id : network.layers())
        std::ranges::copy(namesOf(network, id), std::back_inserter(names));
    return names;
}

LayerNames::LayerNames(const Network& network, const Graph& lowered) {
    std::set<std::string> exact;
    for (const StageRef stage : lowered.stages()) {
        const std::string own = lowercase(stage->origin->loweredName);
        std::vector<std::string> names = stage->origin->layers;
        names.insert(names.end(), {own, stage->name});
        for (const DataRef output : stage.outputs())
            names.insert(names.end(), {output->name, output->sourceTensor});
        for (const std::string& name : names)
            if (std::set<std::string>& meant = lowered_[lowercase(name)]; mayUseHardware(stage))
                meant.insert(own);
        if (mayUseHardware(stage))
            exact.insert(own);
    }
    for (const LayerId id : network.layers()) {
        const std::set<std::string> meant = lowered_[lowercase(network.layer(id).name)];
        for (const std::string& name : namesOf(network, id))
            lowered_[name].insert(meant.begin(), meant.end());
    }
    // What Intel's compiler understands means just what it means there.
    for (const std::string& name : exact)
        lowered_[name] = {name};
    lowered_.erase("");
}

const std::set<std::string>* LayerNames::find(std::string name) const {
    // Later passes append to a stage's name: "conv@soh=01/03", "conv + relu".
    while (!lowered_.contains(name)) {
        const std::size_t suffix = std::max(name.rfind('@') + 1, name.rfind(" + ") + 1);
        if (suffix == 0)
            return nullptr;
        name.resize(suffix - 1);
    }
    return &lowered_.at(name);
}

std::set<std::string> LayerNames::lowered(const std::set<std::string>& names) const {
    std::set<std::string> result;
    for (const std::string& name : names)
        if (const auto* meant = find(name); meant != nullptr && !meant->empty())
            result.insert(meant->begin(), meant->end());
        else
            result.insert(name);
    return result;
}

std::vector<std::string> LayerNames::unknownAmong(const std::set<std::string>& names) const {
    std::vector<std::string> unknown;
    std::ranges::copy_if(names, std::back_inserter(unknown),
                         [this](const std::string& name) { return find(name) == nullptr; });
    return unknown;
}

} // namespace stagescope

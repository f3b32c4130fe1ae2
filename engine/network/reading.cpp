#include "network/reading.h"

#include "core/error.h"
#include "core/text.h"
#include "network/layers/definition.h"
#include "network/limits.h"
#include "network/open_sizes.h"
#include "network/surgery.h"

#include <algorithm>

namespace stagescope {
namespace {

std::string describe(const Shape& shape) {
    std::vector<std::string> sizes;
    for (const std::int64_t size : shape)
        sizes.push_back(size == kOpenSize ? "?" : std::to_string(size));
    return joined(sizes, ",");
}

void expectSizesKnown(const Network& network) {
    std::map<std::string, Shape> open;
    Message problem;
    for (const LayerId id : network.layersOfType("Parameter")) {
        const Layer& input = network.layer(id);
        const Shape& shape = input.outputs[0].shape();
        if (std::ranges::count(shape, kOpenSize) == 0)
            continue;
        open[input.name] = shape;
        if (problem.empty())
            problem = msg("input {0} has open dimensions ({1}); give all its sizes with --shape {0}=...", input.name,
                          describe(shape));
    }
    if (!open.empty())
        throw OpenSizes(problem, open);
}

std::string describeInputs(const Network& network) {
    std::vector<std::string> inputs;
    for (const LayerId id : network.layersOfType("Parameter"))
        inputs.push_back(network.layer(id).name + " (" + describe(network.port({id}).shape()) + ")");
    return joined(inputs);
}

/// An empty name stands for the only input.
LayerId inputNamed(const Network& network, const std::string& given) {
    const std::string name = tensorNameFor(network, given);
    const std::vector<LayerId> inputs = network.layersOfType("Parameter");
    const auto found = std::ranges::find_if(
        inputs, [&](LayerId id) { return network.layer(id).name == name || (name.empty() && inputs.size() == 1); });
    if (found == inputs.end())
        throw InputError(msg("there is no input named \"{0}\"; the inputs are {1}", name, describeInputs(network)));
    return *found;
}

} // namespace

void removeUnused(Network& network) {
    const std::vector<LayerId> order = network.executionOrder();
    for (auto id = order.rbegin(); id != order.rend(); ++id)
        if (!network.layer(*id).outputs.empty() && network.readerCount(*id) == 0)
            network.remove(*id);
    require<InputError>(!network.layersOfType("Result").empty(), "the network has no outputs");
}

void reshapeInputs(Network& network, const std::map<std::string, Shape>& shapes) {
    bool changed = false;
    for (const auto& [name, shape] : shapes) {
        Layer& input = network.edit(inputNamed(network, name));
        require<InputError>(shape.size() <= kMaxRank, "a tensor has more axes than the limit of {0}", kMaxRank);
        changed = changed || shape != input.outputs[0].shape();
        input.outputs[0].setShape(shape);
    }
    // The sizes that layers declare are now stale.
    const auto trustsItsSize = [](const Layer& layer) {
        const layers::Definition* definition = layers::findDefinition(layer);
        return definition != nullptr && definition->trustsDeclaredSize;
    };
    for (const LayerId id : network.layers())
        if (changed && trustsItsSize(network.layer(id)))
            std::ranges::fill(network.edit(id).outputs, Port());

    expectSizesKnown(network);
    for (const LayerId id : network.layersOfType("Parameter")) {
        Layer& input = network.edit(id);
        const Shape& shape = input.outputs[0].shape();
        require<InputError>(std::ranges::count(shape, 0) == 0, "input {0} has no elements", input.name);
        try {
            elementCount(shape);
        } catch (const InputError& error) {
            throw InputError(msg("layer {0} ({1}): {2}", input.name, input.type, error.message()));
        }
        input.attributes.erase("shape");
    }
}

void nameTensors(Network& network) {
    for (const LayerId id : network.layers()) {
        int index = 0;
        for (Port& port : network.edit(id).outputs)
            port.sourceTensor = network.tensorName({id, index++});
    }
}

} // namespace stagescope

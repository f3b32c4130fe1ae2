#include "network/ir/graph_reader.h"

#include "core/error.h"
#include "core/text.h"
#include "network/ir/attribute_names.h"
#include "network/ir/layer_names.h"
#include "network/ir/layer_reader.h"
#include "network/ir/xml.h"
#include "network/limits.h"

#include <algorithm>

namespace stagescope::ir {

void GraphReader::read(pugi::xml_node graph) {
    const auto layers = graph.child("layers").children("layer");
    const auto count = static_cast<std::size_t>(std::distance(layers.begin(), layers.end()));
    require<InputError>(count > 0, "it has no layers");
    require<InputError>(count <= kMaxLayers, "it has {0} layers, past the limit of {1}", count, kMaxLayers);
    network.irVersion = version_;
    for (const pugi::xml_node node : layers) {
        try {
            addLayer(node);
        } catch (const UnusableWeights&) {
            throw;
        } catch (const Error& error) {
            throw InputError(msg("layer {0} ({1}): {2}", node.attribute("name").value(), node.attribute("type").value(),
                                 error.message()));
        }
    }
    for (const pugi::xml_node edge : graph.child("edges").children("edge"))
        noteEdge(attributesOf(edge));
}

void GraphReader::connect() {
    for (const auto& [fileId, entry] : entries_) {
        for (std::size_t input = 0; input < entry.sources.size(); ++input)
            require<InputError>(entry.sources[input].layer >= 0, "no edge leads to input port {0} of layer {1}",
                                entry.inputPorts[input], network.layer(entry.id).name);
        network.setInputs(entry.id, entry.branches.empty() ? entry.sources : withBranchesAdded(entry));
    }
    require<InputError>(network.layers().size() <= kMaxLayers, "the network has more layers than the limit of {0}",
                        kMaxLayers);
    reportUnreadAttributes(network);
    network.executionOrder();
    network.hasWeights = !weights_.areMissing();
    if (!network.hasWeights)
        recoverShapeConstants(network, vague_, doubts_);
    makeNamesUnique(network);
}

void GraphReader::addLayer(pugi::xml_node node) {
    auto [layer, inputPorts, outputPorts, isVague] = readLayer(node, isLegacy(), weights_);
    Entry entry{-1, std::move(inputPorts), std::move(outputPorts)};
    entry.sources.resize(entry.inputPorts.size());
    if (layer.type == "TensorIterator" || (layer.type == "Loop" && !isLegacy()))
        layer.body = readBody(node, entry, layer.attributes);
    const bool branches = layer.type == "If";
    entry.id = add(std::move(layer));
    if (branches)
        for (const std::string side : {"then", "else"})
            entry.branches.push_back(readBranch(node, side, entry));
    if (isVague)
        vague_.insert(entry.id);
    const std::int64_t fileId = attributesOf(node).integer("id");
    require<InputError>(entries_.emplace(fileId, std::move(entry)).second, "another layer has id {0} too", fileId);
}

LayerId GraphReader::add(Layer layer) {
    layer.sourceLayers = {layer.name};
    return network.add(std::move(layer));
}

GraphReader::Entry& GraphReader::entry(const Attributes& link, const char* key) {
    const auto found = entries_.find(link.integer(key));
    require<InputError>(found != entries_.end(), "{0}=\"{1}\" names a layer that does not exist", key, link.text(key));
    return found->second;
}

PortId GraphReader::output(const Entry& owner, std::int64_t port) const {
    const std::optional<int> index = indexOf(owner.outputPorts, port);
    const Layer& layer = network.layer(owner.id);
    require<InputError>(index && *index < std::ssize(layer.outputs), "layer {0} has no output port {1}", layer.name,
                        port);
    return {owner.id, *index};
}

PortId& GraphReader::source(Entry& owner, std::int64_t port) const {
    const std::optional<int> index = indexOf(owner.inputPorts, port);
    require<InputError>(index.has_value(), "layer {0} has no input port {1}", network.layer(owner.id).name, port);
    return owner.sources[*index];
}

void GraphReader::noteEdge(const Attributes& edge) {
    try {
        const PortId from = output(entry(edge, "from-layer"), edge.integer("from-port"));
        PortId& to = source(entry(edge, "to-layer"), edge.integer("to-port"));
        require<InputError>(to.layer < 0 || to == from, "another edge leads to the same port");
        to = from;
    } catch (const Error& error) {
        throw InputError(msg("the edge from layer {0} to layer {1} is wrong: {2}", endName(edge, "from-layer"),
                             endName(edge, "to-layer"), error.message()));
    }
}

std::string GraphReader::endName(const Attributes& edge, const char* key) const {
    const auto found = entries_.find(parseInteger(edge.text(key, "")).value_or(-1));
    return found == entries_.end() ? edge.text(key, "?") : network.layer(found->second.id).name;
}

Network readGraph(pugi::xml_node net, int version, Weights& weights) {
    Doubts doubts;
    GraphReader reader(version, weights, doubts, 0);
    reader.read(net);
    reader.connect();
    std::ranges::move(doubts.remarks(), std::back_inserter(reader.network.remarks));
    return std::move(reader.network);
}

} // namespace stagescope::ir

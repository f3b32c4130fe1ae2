#include "network/ir/graph_reader.h"

#include "core/error.h"
#include "core/text.h"
#include "network/ir/attribute_names.h"
#include "network/ir/layer_names.h"
#include "network/ir/legacy.h"
#include "network/ir/nibbles.h"
#include "network/ir/recovery.h"
#include "network/ir/xml.h"
#include "network/layers/definition.h"
#include "network/limits.h"
#include "network/size_budget.h"
#include "network/surgery.h"
#include "network/views/loop.h"

#include <algorithm>

namespace stagescope::ir {
namespace {

/// One side of an If.
struct Branch {
    Network network;
    /// For each of its Parameters, the input of the If that it stands for.
    std::map<LayerId, int> inputs;
    /// Its Result for each output of the If.
    std::map<int, LayerId> outputs;
};

/// What edges and port maps refer to.
struct Entry {
    LayerId id = -1;
    Shape inputPorts, outputPorts;
    std::vector<PortId> sources;
    std::vector<Branch> branches = {};
};

/// Old IRs order their ports by id, and later ones as they are written.
std::vector<pugi::xml_node> portsOf(pugi::xml_node side, bool byId) {
    const auto children = side.children("port");
    std::vector<pugi::xml_node> ports(children.begin(), children.end());
    require<InputError>(ports.size() <= kMaxPorts, "it has more ports than the limit of {0}", kMaxPorts);
    if (byId)
        std::ranges::stable_sort(ports, {}, [](pugi::xml_node port) { return port.attribute("id").as_llong(); });
    return ports;
}

Shape portIds(pugi::xml_node side, bool byId) {
    Shape ids;
    for (const pugi::xml_node port : portsOf(side, byId))
        ids.push_back(attributesOf(port).integer("id"));
    return ids;
}

std::optional<int> indexOf(const Shape& ids, std::int64_t id) {
    const auto found = std::ranges::find(ids, id);
    return found == ids.end() ? std::nullopt : std::optional(static_cast<int>(found - ids.begin()));
}

int opsetOf(std::string_view version) {
    // These two name the operations that opset 6 adopted.
    if (version == "experimental" || version == "extension")
        return 6;
    const std::optional<std::int64_t> number = version.starts_with("opset") ? parseInteger(version.substr(5)) : 1;
    return static_cast<int>(std::clamp<std::int64_t>(number.value_or(1), 1, 1000));
}

bool isOpenPastBatch(const Port& port) {
    const Shape& shape = port.shape();
    return !shape.empty() && std::find(shape.begin() + 1, shape.end(), kOpenSize) != shape.end();
}

/// The shapes of a body's inputs may still be open.
void expectWithinLimits(const Network& body) {
    SizeBudget budget;
    for (const LayerId id : body.executionOrder())
        if (body.layer(id).type != "Parameter")
            budget.add(body.layer(id));
}

/// Reads the network, or the body of one loop.
class GraphReader {
public:
    GraphReader(int version, Weights& weights, Doubts& doubts, int depth)
        : version_(version), weights_(weights), doubts_(doubts), depth_(depth) {}

    void read(pugi::xml_node graph) {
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
                throw InputError(msg("layer {0} ({1}): {2}", node.attribute("name").value(),
                                     node.attribute("type").value(), error.message()));
            }
        }
        for (const pugi::xml_node edge : graph.child("edges").children("edge"))
            noteEdge(attributesOf(edge));
    }

    /// After any port map has supplied the inputs that no edge does.
    void connect() {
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

    Network network;

private:
    bool isLegacy() const { return version_ < kFirstOpsetVersion; }

    void addLayer(pugi::xml_node node) {
        const Attributes header = attributesOf(node);
        Layer layer{.name = header.text("name"), .type = header.text("type")};
        layer.opset = isLegacy() ? kLegacyOpset : opsetOf(header.text("version", ""));
        layer.attributes = attributesOf(node.child("data"));
        settleSpellings(layer.attributes);
        const std::string precision = isLegacy() ? header.text("precision", "") : "";
        for (const pugi::xml_node port : portsOf(node.child("output"), isLegacy())) {
            const std::string_view own = port.attribute("precision").value();
            layer.outputs.emplace_back(precisionFrom(own.empty() ? precision : own), dimsOf(port));
            if (const pugi::xml_attribute names = port.attribute("names"))
                layer.outputs.back().parameters.set(kTensorAliases, names.value());
        }
        if (isLegacy())
            completeLegacyLayer(layer, node, weights_);
        if (layer.type == "Constant")
            layer.type = "Const";
        if (const layers::Definition* definition = layers::findDefinition(layer.type, isLegacy()))
            layer.type = definition->type;
        const bool isVague = std::ranges::any_of(layer.outputs, isOpenPastBatch);
        completeOutputs(layer);

        Entry entry{-1, portIds(node.child("input"), isLegacy()), portIds(node.child("output"), isLegacy())};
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
        const std::int64_t fileId = header.integer("id");
        require<InputError>(entries_.emplace(fileId, std::move(entry)).second, "another layer has id {0} too", fileId);
    }

    void completeOutputs(Layer& layer) {
        if (layer.type == "Parameter" || layer.type == "Const")
            require<InputError>(layer.outputs.size() == 1, "it should have one output port");
        else if (layer.type == "Result")
            layer.outputs.clear();
        if (layer.type == "Parameter" || (layer.type == "Const" && !layer.outputs[0].data())) {
            const Attributes& data = layer.attributes;
            Port& port = layer.outputs[0];
            port.setPrecision(data.has("element_type") ? precisionFrom(data.text("element_type")) : port.precision());
            port.setShape(data.has("shape") ? shapeFrom(data.text("shape")) : port.shape());
            require<InputError>(port.precision() != Precision::Unspecified, "nothing gives the type of its values");
            if (layer.type == "Parameter")
                return;
            port.setData(constantOf(port, data));
            layer.attributes = {};
        }
        // Inference closes the open sizes, except behind a layer that cannot run here anyway.
        for (Port& port : layer.outputs)
            port.setShape(closed(port.shape()));
    }

    Tensor constantOf(const Port& port, const Attributes& data) {
        const std::int64_t offset = data.integer("offset"), size = data.integer("size");
        if (!widenedNibble(data.text("element_type", "")))
            return weights_.tensor(port.precision(), port.shape(), offset, size);
        const std::int64_t count = elementCount(port.shape());
        const Tensor bytes = weights_.tensor(Precision::U8, {(count + 1) / 2}, offset, size);
        // Unpacked, stand-ins would no longer share their memory.
        if (weights_.areMissing())
            return weights_.tensor(port.precision(), port.shape(), offset, count);
        return unpackNibbles(bytes, port.precision(), port.shape());
    }

    LayerId add(Layer layer) {
        layer.sourceLayers = {layer.name};
        return network.add(std::move(layer));
    }

    Entry& entry(const Attributes& link, const char* key) {
        const auto found = entries_.find(link.integer(key));
        require<InputError>(found != entries_.end(), "{0}=\"{1}\" names a layer that does not exist", key,
                            link.text(key));
        return found->second;
    }

    PortId output(const Entry& owner, std::int64_t port) const {
        const std::optional<int> index = indexOf(owner.outputPorts, port);
        const Layer& layer = network.layer(owner.id);
        require<InputError>(index && *index < std::ssize(layer.outputs), "layer {0} has no output port {1}", layer.name,
                            port);
        return {owner.id, *index};
    }

    PortId& source(Entry& owner, std::int64_t port) const {
        const std::optional<int> index = indexOf(owner.inputPorts, port);
        require<InputError>(index.has_value(), "layer {0} has no input port {1}", network.layer(owner.id).name, port);
        return owner.sources[*index];
    }

    void noteEdge(const Attributes& edge) {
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

    std::string endName(const Attributes& edge, const char* key) const {
        const auto found = entries_.find(parseInteger(edge.text(key, "")).value_or(-1));
        return found == entries_.end() ? edge.text(key, "?") : network.layer(found->second.id).name;
    }

    /// The Parameter that a link leads to. Old IRs name the input port that reads it instead.
    LayerId parameterAt(const Attributes& link, const char* layerKey, const char* portKey) {
        Entry& target = entry(link, layerKey);
        if (!isLegacy())
            return ofType(target.id, "Parameter");
        PortId& reads = source(target, link.integer(portKey));
        if (reads.layer < 0)
            reads.layer = add({.name = network.layer(target.id).name + "/input" + link.text(portKey),
                               .type = "Parameter",
                               .opset = kLegacyOpset,
                               .outputs = {{Precision::Unspecified, {0}}}});
        return ofType(reads.layer, "Parameter");
    }

    /// The Result that a link comes from. Old IRs name the output port that it reads instead.
    LayerId resultAt(const Attributes& link, const char* layerKey, const char* portKey) {
        const Entry& origin = entry(link, layerKey);
        if (!isLegacy())
            return ofType(origin.id, "Result");
        const PortId port = output(origin, link.integer(portKey));
        for (const PortId reader : network.readers(port))
            if (network.layer(reader.layer).type == "Result")
                return reader.layer;
        return network.add(resultFor(network, port));
    }

    LayerId ofType(LayerId id, std::string_view type) const {
        require<InputError>(network.layer(id).type == type, "its port map names layer {0}, which is not a {1}",
                            network.layer(id).name, type);
        return id;
    }

    static LoopBody::Link linkOf(const Attributes& link, const Shape& outerPorts, LayerId inner) {
        const std::optional<int> port = indexOf(outerPorts, link.integer("external_port_id"));
        require<InputError>(port.has_value(), "its port map names port {0}, which it does not have",
                            link.text("external_port_id"));
        const std::int64_t stride = std::clamp(link.integer("stride", 1), -kMaxTensorBytes, kMaxTensorBytes);
        return {*port,
                inner,
                static_cast<int>(std::clamp<std::int64_t>(link.integer("axis", -1), -1, kMaxRank)),
                link.integer("start", 0),
                link.integer("end", -1),
                stride,
                link.integer("part_size", std::abs(stride))};
    }

    std::shared_ptr<LoopBody> readBody(pugi::xml_node node, const Entry& outer, Attributes& attributes) {
        require<InputError>(depth_ < kMaxNesting, "loops are nested deeper than the limit of {0}", kMaxNesting);
        GraphReader inner(version_, weights_, doubts_, depth_ + 1);
        inner.read(node.child("body"));
        auto body = std::make_shared<LoopBody>();
        attributes.erase(layers::kTurnNumber);
        attributes.erase(layers::kGoesOn);
        for (const pugi::xml_node child : node.child("port_map").children()) {
            const Attributes link = attributesOf(child);
            if (const std::string purpose = link.text("purpose", ""); purpose == layers::kTurnNumber)
                attributes.set(purpose, inner.parameterAt(link, "internal_layer_id", "internal_port_id"));
            else if (purpose == layers::kGoesOn)
                attributes.set(purpose, inner.resultAt(link, "internal_layer_id", "internal_port_id"));
            else if (child.name() == std::string_view("input"))
                body->inputs.push_back(
                    linkOf(link, outer.inputPorts, inner.parameterAt(link, "internal_layer_id", "internal_port_id")));
            else if (child.name() == std::string_view("output"))
                body->outputs.push_back(
                    linkOf(link, outer.outputPorts, inner.resultAt(link, "internal_layer_id", "internal_port_id")));
        }
        for (const pugi::xml_node child : node.child("back_edges").children("edge")) {
            const Attributes edge = attributesOf(child);
            body->backEdges.push_back(
                {inner.resultAt(edge, "from-layer", "from-port"), inner.parameterAt(edge, "to-layer", "to-port")});
        }
        std::ranges::stable_sort(body->inputs, {}, &LoopBody::Link::outerPort);
        std::ranges::stable_sort(body->outputs, {}, &LoopBody::Link::outerPort);
        require<InputError>(std::ranges::equal(body->outputs, math::axisRange(0, std::ssize(outer.outputPorts)), {},
                                               &LoopBody::Link::outerPort),
                            "its port map should name each output once");
        inner.connect();
        expectWithinLimits(inner.network);
        body->network = std::move(inner.network);
        return body;
    }

    Branch readBranch(pugi::xml_node node, const std::string& side, const Entry& outer) {
        require<InputError>(depth_ < kMaxNesting, "graphs are nested deeper than the limit of {0}", kMaxNesting);
        GraphReader inner(version_, weights_, doubts_, depth_ + 1);
        inner.read(node.child((side + "_body").c_str()));
        Branch branch;
        // The port map counts the inputs and the outputs from 0, unless its writer gave the ids of the ports.
        const auto portOf = [](const Attributes& link, const Shape& ports, bool byId) {
            const Shape numbers = byId ? ports : math::axisRange(0, std::ssize(ports));
            return linkOf(link, numbers, -1).outerPort;
        };
        const pugi::xml_node map = node.child((side + "_port_map").c_str());
        for (const pugi::xml_node child : map.children("input"))
            branch.inputs[inner.parameterAt(attributesOf(child), "internal_layer_id", "")] =
                portOf(attributesOf(child), outer.inputPorts, true);
        const bool byId = !map.find_child_by_attribute("output", "external_port_id", "0");
        for (const pugi::xml_node child : map.children("output"))
            branch.outputs[portOf(attributesOf(child), outer.outputPorts, byId)] =
                inner.resultAt(attributesOf(child), "internal_layer_id", "");
        require<InputError>(branch.outputs.size() == outer.outputPorts.size(),
                            "its port map should name each output once");
        inner.connect();
        branch.network = std::move(inner.network);
        return branch;
    }

    /// Gives the inputs that chooseBranches() expects of the If.
    std::vector<PortId> withBranchesAdded(const Entry& entry) {
        require<InputError>(!entry.sources.empty(), "layer {0} has no input {1}", network.layer(entry.id).name, 0);
        std::vector<PortId> inputs{entry.sources[0]};
        for (const Branch& branch : entry.branches) {
            std::map<LayerId, LayerId> copies;
            const auto outside = [&](PortId port) {
                if (const auto input = branch.inputs.find(port.layer); input != branch.inputs.end())
                    return entry.sources[input->second];
                require<InputError>(copies.contains(port.layer), "nothing feeds {0} in its body",
                                    branch.network.layer(port.layer).name);
                return PortId{copies[port.layer], port.index};
            };
            for (const LayerId id : branch.network.executionOrder()) {
                Layer layer = branch.network.layer(id);
                if (layer.type == "Parameter" || layer.type == "Result")
                    continue;
                std::ranges::transform(layer.inputs, layer.inputs.begin(), outside);
                layer.name = network.layer(entry.id).name + "/" + layer.name;
                copies[id] = add(std::move(layer));
            }
            for (const auto& [output, result] : branch.outputs) {
                const Layer& sink = branch.network.layer(result);
                require<InputError>(sink.inputs.size() == 1, "output {0} must read exactly one tensor", sink.name);
                inputs.push_back(outside(sink.inputs[0]));
            }
        }
        return inputs;
    }

    int version_;
    Weights& weights_;
    Doubts& doubts_;
    int depth_;
    std::map<std::int64_t, Entry> entries_;
    std::set<LayerId> vague_;
};

} // namespace

Network readGraph(pugi::xml_node net, int version, Weights& weights) {
    Doubts doubts;
    GraphReader reader(version, weights, doubts, 0);
    reader.read(net);
    reader.connect();
    std::ranges::move(doubts.remarks(), std::back_inserter(reader.network.remarks));
    return std::move(reader.network);
}

} // namespace stagescope::ir

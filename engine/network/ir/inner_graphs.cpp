// The graphs inside a layer, and the port maps that tie them to it: the body of a loop, and the branches of an If.
#include "core/error.h"
#include "network/ir/graph_reader.h"
#include "network/ir/layer_reader.h"
#include "network/ir/legacy.h"
#include "network/ir/xml.h"
#include "network/limits.h"
#include "network/size_budget.h"
#include "network/views/loop.h"

#include <algorithm>

namespace stagescope::ir {
namespace {

/// The shapes of a body's inputs may still be open.
void expectWithinLimits(const Network& body) {
    SizeBudget budget;
    for (const LayerId id : body.executionOrder())
        if (body.layer(id).type != "Parameter")
            budget.add(body.layer(id));
}

LoopBody::Link linkOf(const Attributes& link, const Shape& outerPorts, LayerId inner) {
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

} // namespace

LayerId GraphReader::parameterAt(const Attributes& link, const char* layerKey, const char* portKey) {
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

LayerId GraphReader::resultAt(const Attributes& link, const char* layerKey, const char* portKey) {
    const Entry& origin = entry(link, layerKey);
    if (!isLegacy())
        return ofType(origin.id, "Result");
    const PortId port = output(origin, link.integer(portKey));
    for (const PortId reader : network.readers(port))
        if (network.layer(reader.layer).type == "Result")
            return reader.layer;
    return network.add(resultFor(network, port));
}

LayerId GraphReader::ofType(LayerId id, std::string_view type) const {
    require<InputError>(network.layer(id).type == type, "its port map names layer {0}, which is not a {1}",
                        network.layer(id).name, type);
    return id;
}

std::shared_ptr<LoopBody> GraphReader::readBody(pugi::xml_node node, const Entry& outer, Attributes& attributes) {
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

GraphReader::Branch GraphReader::readBranch(pugi::xml_node node, const std::string& side, const Entry& outer) {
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
    require<InputError>(branch.outputs.size() == outer.outputPorts.size(), "its port map should name each output once");
    inner.connect();
    branch.network = std::move(inner.network);
    return branch;
}

std::vector<PortId> GraphReader::withBranchesAdded(const Entry& entry) {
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

} // namespace stagescope::ir

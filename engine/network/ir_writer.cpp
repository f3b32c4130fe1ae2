#include "network/ir_writer.h"

#include "core/error.h"
#include "core/text.h"
#include "network/missing_weights.h"
#include "network/views/loop.h"

#include <pugixml.hpp>

#include <algorithm>
#include <sstream>

namespace stagescope {
namespace {

std::string elementType(Precision precision) {
    if (precision == Precision::Bool)
        return "boolean";
    std::string name = lowercase(toString(precision));
    return name.starts_with("fp") ? name.erase(1, 1) : name;
}

pugi::xml_node addElement(pugi::xml_node parent, const char* name, const Attributes& attributes = {}) {
    pugi::xml_node element = parent.append_child(name);
    for (const auto& [key, value] : attributes.all())
        // Our own marks have spaces in their names, which XML does not allow.
        if (key.find(' ') == std::string::npos)
            element.append_attribute(key.c_str()) = value.c_str();
    return element;
}

void addPort(pugi::xml_node parent, std::size_t id, const Port& port) {
    pugi::xml_node element = addElement(
        parent, "port", {{"id", std::to_string(id)}, {"precision", std::string(toString(port.precision()))}});
    for (const std::int64_t size : port.shape())
        element.append_child("dim").text() = static_cast<long long>(size);
}

/// Layers are numbered by their ids, and ports by position, inputs first.
class Writer {
public:
    explicit Writer(bool legacy) : legacy_(legacy) {}

    void addGraph(pugi::xml_node parent, const Network& network) {
        const pugi::xml_node layers = addElement(parent, "layers");
        const pugi::xml_node edges = addElement(parent, "edges");
        for (const LayerId id : network.executionOrder()) {
            const Layer& layer = network.layer(id);
            if (legacy_ && layer.type == "Result")
                continue;
            addLayer(layers, network, layer);
            for (std::size_t input = 0; input < layer.inputs.size(); ++input) {
                const auto [source, output] = layer.inputs[input];
                addElement(edges, "edge",
                           {{"from-layer", std::to_string(source)},
                            {"from-port", std::to_string(network.layer(source).inputs.size() + output)},
                            {"to-layer", std::to_string(id)},
                            {"to-port", std::to_string(input)}});
            }
        }
    }

    /// Undoes the reader's joining of the channels' means.
    void addMean(pugi::xml_node net, const Layer& input, const Tensor& mean) {
        const pugi::xml_node element =
            addElement(net, "pre-process", {{"reference-layer-name", input.name}, {"mean-precision", "FP32"}});
        const std::vector<float> values = mean.floats();
        const std::int64_t area = std::ssize(values) / mean.shape().at(0);
        for (auto first = values.begin(); first != values.end(); first += area) {
            Attributes channel;
            if (area == 1)
                channel.set("value", *first);
            else
                channel = store(Tensor::fromFloats({area}, {first, first + area}));
            addElement(addElement(element, "channel"), "mean", channel);
        }
    }

    std::vector<std::byte> weights;

private:
    Attributes store(const Tensor& values) {
        Attributes place{{"offset", std::to_string(weights.size())}, {"size", std::to_string(values.byteSize())}};
        weights.insert(weights.end(), values.bytes(), values.bytes() + values.byteSize());
        return place;
    }

    Attributes dataOf(const Layer& layer) {
        if (legacy_ || (layer.type != "Parameter" && layer.type != "Const"))
            return layer.attributes;
        const Port& port = layer.outputs.at(0);
        Attributes data = layer.type == "Const" ? store(port.data()) : Attributes();
        data.set("element_type", elementType(port.precision()));
        data.set("shape", port.shape());
        return data;
    }

    void addLayer(pugi::xml_node parent, const Network& network, const Layer& layer) {
        Attributes header{{"id", std::to_string(layer.id)},
                          {"name", layer.name},
                          {"type", legacy_ && layer.type == "Parameter" ? "Input" : layer.type}};
        if (!legacy_)
            header.set("version", "opset" + std::to_string(std::max(layer.opset, 1)));
        else if (!layer.outputs.empty())
            header.set("precision", toString(layer.outputs[0].precision()));
        const pugi::xml_node element = addElement(parent, "layer", header);
        addElement(element, "data", dataOf(layer));
        const pugi::xml_node inputs = addElement(element, "input");
        for (std::size_t index = 0; index < layer.inputs.size(); ++index)
            addPort(inputs, index, network.port(layer.inputs[index]));
        const pugi::xml_node outputs = addElement(element, "output");
        for (std::size_t index = 0; index < layer.outputs.size(); ++index)
            addPort(outputs, layer.inputs.size() + index, layer.outputs[index]);
        if (legacy_ && layer.type != "Parameter")
            addBlobs(element,
                     layer.type == "Const" ? NamedTensors{{"custom", layer.outputs.at(0).data()}} : layer.blobs);
        if (layer.body != nullptr)
            addBody(element, layer);
    }

    void addBlobs(pugi::xml_node layer, const NamedTensors& blobs) {
        const pugi::xml_node element = addElement(layer, "blobs");
        for (const auto& [name, values] : blobs) {
            Attributes place = store(values);
            place.set("precision", toString(values.precision()));
            addElement(element, name.c_str(), place);
        }
    }

    void addBody(pugi::xml_node element, const Layer& layer) {
        require<InputError>(!legacy_, "writing loop {0} as an old IR is not yet supported", layer.name);
        const pugi::xml_node map = addElement(element, "port_map");
        const auto addLink = [&](const char* side, const LoopBody::Link& link, std::size_t firstPort) {
            Attributes attributes;
            attributes.set("external_port_id", firstPort + link.outerPort);
            attributes.set("internal_layer_id", link.innerLayer);
            if (link.axis >= 0) {
                attributes.set("axis", link.axis);
                attributes.set("start", link.start);
                attributes.set("end", link.end);
                attributes.set("stride", link.stride);
                attributes.set("part_size", link.partSize);
            }
            addElement(map, side, attributes);
        };
        for (const LoopBody::Link& link : layer.body->inputs)
            addLink("input", link, 0);
        for (const LoopBody::Link& link : layer.body->outputs)
            addLink("output", link, layer.inputs.size());
        for (const auto& [side, purpose] : {std::pair{"input", layers::kTurnNumber}, {"output", layers::kGoesOn}})
            if (layer.attributes.has(purpose))
                addElement(map, side,
                           {{"external_port_id", "-1"},
                            {"internal_layer_id", layer.attributes.text(purpose)},
                            {"purpose", purpose}});
        const pugi::xml_node edges = addElement(element, "back_edges");
        for (const auto& [result, parameter] : layer.body->backEdges)
            addElement(edges, "edge",
                       {{"from-layer", std::to_string(result)}, {"to-layer", std::to_string(parameter)}});
        addGraph(addElement(element, "body"), layer.body->network);
    }

    bool legacy_;
};

bool isMadeOfLegacyLayers(const Network& network) {
    std::optional<bool> legacy;
    for (const LayerId id : network.layers()) {
        const Layer& layer = network.layer(id);
        if (layer.inputs.empty() || layer.outputs.empty())
            continue;
        require<InputError>(legacy.value_or(layer.isLegacy()) == layer.isLegacy(),
                            "no IR can hold both legacy layers and opset layers, such as {0}", layer.name);
        legacy = layer.isLegacy();
    }
    return legacy.value_or(false);
}

} // namespace

void writeIr(const Network& network, const std::filesystem::path& path) {
    OutputFiles files;
    addIr(files, network, path);
    files.commit();
}

void addIr(OutputFiles& files, const Network& network, const std::filesystem::path& path) {
    expectWeights(network.hasWeights);
    const bool legacy = isMadeOfLegacyLayers(network);
    pugi::xml_document document;
    const pugi::xml_node net = addElement(document, "net",
                                          {{"name", network.name},
                                           {"version", legacy                   ? "7"
                                                       : network.irVersion > 10 ? "11"
                                                                                : "10"}});
    Writer writer(legacy);
    writer.addGraph(net, network);
    for (const LayerId id : network.layersOfType("Parameter"))
        if (const Layer& input = network.layer(id); input.blobs.contains("mean"))
            writer.addMean(net, input, input.blobs.at("mean"));
    std::ostringstream text;
    document.save(text);
    files.add(std::filesystem::path(path).replace_extension(".bin"), writer.weights);
    files.add(path, text.view());
}

} // namespace stagescope

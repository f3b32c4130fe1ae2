#include "network/ir/layer_reader.h"

#include "core/error.h"
#include "core/text.h"
#include "network/ir/attribute_names.h"
#include "network/ir/legacy.h"
#include "network/ir/nibbles.h"
#include "network/ir/xml.h"
#include "network/layers/definition.h"
#include "network/limits.h"
#include "network/reading.h"
#include "network/surgery.h"

#include <algorithm>

namespace stagescope::ir {
namespace {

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

Tensor constantOf(const Port& port, const Attributes& data, Weights& weights) {
    const std::int64_t offset = data.integer("offset"), size = data.integer("size");
    if (!widenedNibble(data.text("element_type", "")))
        return weights.tensor(port.precision(), port.shape(), offset, size);
    const std::int64_t count = elementCount(port.shape());
    const Tensor bytes = weights.tensor(Precision::U8, {(count + 1) / 2}, offset, size);
    // Unpacked, stand-ins would no longer share their memory.
    if (weights.areMissing())
        return weights.tensor(port.precision(), port.shape(), offset, count);
    return unpackNibbles(bytes, port.precision(), port.shape());
}

void completeOutputs(Layer& layer, Weights& weights) {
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
        port.setData(constantOf(port, data, weights));
        layer.attributes = {};
    }
    // Inference closes the open sizes, except behind a layer that cannot run here anyway.
    for (Port& port : layer.outputs)
        port.setShape(closed(port.shape()));
}

} // namespace

LayerElement readLayer(pugi::xml_node node, bool legacy, Weights& weights) {
    const Attributes header = attributesOf(node);
    Layer layer{.name = header.text("name"), .type = header.text("type")};
    layer.opset = legacy ? kLegacyOpset : opsetOf(header.text("version", ""));
    layer.attributes = attributesOf(node.child("data"));
    settleSpellings(layer.attributes);
    const std::string precision = legacy ? header.text("precision", "") : "";
    for (const pugi::xml_node port : portsOf(node.child("output"), legacy)) {
        const std::string_view own = port.attribute("precision").value();
        layer.outputs.emplace_back(precisionFrom(own.empty() ? precision : own), dimsOf(port));
        if (const pugi::xml_attribute names = port.attribute("names"))
            layer.outputs.back().parameters.set(kTensorAliases, names.value());
    }
    if (legacy)
        completeLegacyLayer(layer, node, weights);
    if (layer.type == "Constant")
        layer.type = "Const";
    if (const layers::Definition* definition = layers::findDefinition(layer))
        layer.type = definition->type;
    const bool isVague = std::ranges::any_of(layer.outputs, isOpenPastBatch);
    completeOutputs(layer, weights);
    Shape inputPorts = portIds(node.child("input"), legacy), outputPorts = portIds(node.child("output"), legacy);
    return {std::move(layer), std::move(inputPorts), std::move(outputPorts), isVague};
}

std::optional<int> indexOf(const Shape& ids, std::int64_t id) {
    const auto found = std::ranges::find(ids, id);
    return found == ids.end() ? std::nullopt : std::optional(static_cast<int>(found - ids.begin()));
}

} // namespace stagescope::ir

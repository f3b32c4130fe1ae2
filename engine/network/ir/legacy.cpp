#include "network/ir/legacy.h"

#include "core/error.h"
#include "core/text.h"
#include "network/ir/attribute_names.h"
#include "network/ir/xml.h"

#include <algorithm>
#include <cmath>

namespace stagescope::ir {
namespace {

using Renaming = std::pair<std::string_view, std::string_view>;

constexpr Renaming kOldTypes[] = {
    {"Input", "Parameter"}, {"InnerProduct", "FullyConnected"}, {"LRN", "Norm"}, {"Quantize", "FakeQuantize"}};

constexpr std::string_view kOldDataElements[] = {"fc", "lrn", "norm", "batch_norm", "elementwise"};

/// The first IRs named the element after the layer: <convolution_data>, <pooling_data>, <fc>, <norm> and the like.
pugi::xml_node dataOf(pugi::xml_node node) {
    return node.find_child([type = node.attribute("type").value()](pugi::xml_node child) {
        const std::string_view name = child.name();
        return name.ends_with("data") || equalsIgnoringCase(name, type) ||
               std::ranges::count(kOldDataElements, name) > 0;
    });
}

/// IR 2 gives a Crop a child for each axis.
void gatherCropAxes(Attributes& attributes, pugi::xml_node data) {
    for (const char* key : {"axis", "offset", "dim"}) {
        std::vector<std::string> values;
        for (const pugi::xml_node crop : data.children("crop"))
            if (crop.attribute(key))
                values.emplace_back(crop.attribute(key).value());
        if (!values.empty())
            attributes.set(key, joined(values, ","));
    }
}

/// IR 2 has an attribute for each of x and y, where later ones have a list.
void mergeWindowAxes(Attributes& attributes) {
    if (attributes.has("kernel") || !attributes.has("kernel-x"))
        return;
    const auto merge = [&](const char* key, const char* y, const char* x, const Shape& fallback) {
        const Shape values{attributes.integer(y, fallback[0]), attributes.integer(x, fallback[1])};
        attributes.erase(y);
        attributes.erase(x);
        attributes.set(key, values);
        return values;
    };
    merge("kernel", "kernel-y", "kernel-x", {0, 0});
    merge("pads_end", "pad-b", "pad-r", merge("pads_begin", "pad-y", "pad-x", {0, 0}));
    merge("dilations", "dilation-y", "dilation-x", {1, 1});
    Shape strides = merge("strides", "stride-y", "stride-x", {1, 1});
    std::ranges::replace(strides, 0, 1);
    attributes.set("strides", strides);
}

/// A pooling that was converted as a custom layer has Caffe's own attributes.
void respellCaffePooling(Attributes& attributes) {
    if (attributes.has("kernel") || attributes.has("kernel-x") || !attributes.has("kernel_size"))
        return;
    const auto sizes = [&](const std::string& stem, const char* both, std::int64_t fallback) {
        Shape values{attributes.integer(stem + "_h", 0), attributes.integer(stem + "_w", 0)};
        std::ranges::replace(values, 0, attributes.integer(both, fallback));
        return values;
    };
    Attributes current{{"pool-method", attributes.text("pool", "MAX").ends_with("MAX") ? "max" : "avg"}};
    current.set("kernel", sizes("kernel", "kernel_size", 0));
    current.set("strides", sizes("stride", "stride", 1));
    current.set("pads_begin", sizes("pad", "pad", 0));
    attributes = current;
}

/// Spells out what old writers left empty or wrote in Python's words.
void completeValues(Attributes& attributes) {
    if (attributes.has("kernel") && attributes.has("pads_begin") && !attributes.has("pads_end"))
        attributes.set("pads_end", attributes.text("pads_begin"));
    if (attributes.text("operation", "sum").empty())
        attributes.set("operation", "sum");
    for (const char* key : {"on_value", "off_value"})
        if (const std::string value = attributes.text(key, ""); value == "True" || value == "False")
            attributes.set(key, attributes.flag(key));
}

void respell(Layer& layer) {
    Attributes& attributes = layer.attributes;
    if (equalsIgnoringCase(layer.type, "Activation")) {
        layer.type = attributes.text("type");
        attributes.erase("type");
    }
    for (const auto& [old, current] : kOldTypes)
        if (equalsIgnoringCase(layer.type, old))
            layer.type = current;
    settleSpellings(attributes);
    if (layer.type == "Pooling")
        respellCaffePooling(attributes);
    mergeWindowAxes(attributes);
    completeValues(attributes);
}

bool isPossiblePattern(const Tensor& pattern) {
    double count = 1;
    for (const float size : pattern.floats()) {
        if (size < -1 || size != std::trunc(size))
            return false;
        count *= std::max(size, 1.0F);
    }
    // Old writers stored patterns as FP16, in which a large size is infinite.
    return isFloating(pattern.precision()) || count <= kMaxTensorBytes;
}

} // namespace

void completeLegacyLayer(Layer& layer, pugi::xml_node node, Weights& weights) {
    layer.attributes = attributesOf(dataOf(node));
    gatherCropAxes(layer.attributes, dataOf(node));
    respell(layer);

    const Precision common = precisionFrom(node.root().first_child().attribute("precision").as_string("FP32"));
    for (Port& port : layer.outputs)
        if (port.precision() == Precision::Unspecified)
            port.setPrecision(common);

    const auto readBlob = [&](pugi::xml_node element) {
        const Attributes blob = attributesOf(element);
        const std::int64_t size = blob.integer("size", 0);
        if (size == 0 || layer.outputs.empty())
            return;
        const std::string stated =
            blob.text("precision", layer.type == "Const" ? "" : node.attribute("precision").value());
        const Precision precision = stated.empty() ? layer.outputs[0].precision() : precisionFrom(stated);
        const auto count = size / static_cast<std::int64_t>(std::max<std::size_t>(sizeOf(precision), 1));
        layer.blobs[element.name()] = weights.tensor(precision, {count}, blob.integer("offset"), size);
    };
    readBlob(node.child("weights"));
    readBlob(node.child("biases"));
    for (const pugi::xml_node element : node.child("blobs").children())
        readBlob(element);

    if (layer.type == "Const" && layer.outputs.size() == 1) {
        require<InputError>(layer.blobs.size() == 1, "it should have one blob");
        layer.outputs[0].setData(layer.blobs.begin()->second.reshaped(layer.outputs[0].shape()));
        layer.blobs.clear();
    }
}

Layer resultFor(const Network& network, PortId port) {
    return {.name = network.tensorName(port) + "/sink",
            .type = "Result",
            .opset = kLegacyOpset,
            .inputs = {port},
            .sourceLayers = {network.layer(port.layer).name}};
}

void addResults(Network& network) {
    for (const LayerId id : network.layers()) {
        const Layer& layer = network.layer(id);
        for (PortId port{id}; !layer.inputs.empty() && port.index < std::ssize(layer.outputs); ++port.index)
            if (network.readers(port).empty())
                network.add(resultFor(network, port));
    }
}

void expectPossiblePatterns(const Network& network) {
    for (const LayerId id : network.layersOfType("Reshape")) {
        const Layer& layer = network.layer(id);
        if (layer.isLegacy() && layer.inputs.size() > 1 && network.input(layer, 1).data())
            require<InputError>(isPossiblePattern(network.input(layer, 1).data()),
                                "layer {0} ({1}) is given a shape that no tensor can have", layer.name, layer.type);
    }
}

} // namespace stagescope::ir

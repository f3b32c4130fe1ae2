#include "network/surgery.h"

#include "core/require_counted.h"
#include "core/spelling.h"
#include "core/text.h"
#include "network/open/marks.h"
#include "network/operations.h"

#include <algorithm>
#include <set>
#include <utility>

namespace stagescope {
namespace {

std::vector<PortId> portsNamed(const Network& network, const std::string& given) {
    const std::string name = tensorNameFor(network, given);
    std::vector<PortId> ports;
    std::vector<std::string> known;
    for (const LayerId id : network.layers()) {
        const Layer& layer = network.layer(id);
        for (int index = 0; index < std::ssize(layer.outputs); ++index)
            if (known.emplace_back(network.tensorName({id, index})) == name || layer.name == name)
                ports.push_back({id, index});
    }
    if (ports.empty())
        throw InputError(
            msg("there is no layer {0} to cut at; the nearest name is {1}", name, nearestWord(name, known)));
    return ports;
}

PortId addConstant(Network& network, const std::string& name, Tensor values) {
    Layer layer{.name = name, .type = "Const", .outputs = {Port()}, .sourceLayers = {name}};
    layer.outputs[0].setData(std::move(values));
    return {network.add(std::move(layer)), 0};
}

/// Removes every layer that these Results do not need.
void keepOnly(Network& network, const std::set<LayerId>& results) {
    const std::vector<LayerId> order = network.executionOrder();
    for (auto id = order.rbegin(); id != order.rend(); ++id)
        if (!results.contains(*id) && network.readerCount(*id) == 0)
            network.remove(*id);
}

/// The reference gets the value in FP32, whatever the network's precision.
PortId addOperand(Network& network, const std::string& name, const Tensor& values, Precision precision) {
    const PortId constant = addConstant(network, name, values);
    if (values.precision() != Precision::FP32 || precision == Precision::FP32)
        return constant;
    const LayerId convert = network.add(
        {.name = name + "/convert",
         .type = "Convert",
         .attributes = {{"destination_type", precision == Precision::FP16 ? "f16" : std::string(toString(precision))}},
         .inputs = {constant},
         .sourceLayers = {name}});
    inferOutputs(network, convert);
    return {convert, 0};
}

/// An input of bytes has its floating values after the Convert that reads it.
PortId floatingValuesOf(const Network& network, LayerId parameter) {
    const std::vector<PortId> readers = network.readers({parameter, 0});
    const bool isConverted = readers.size() == 1 && network.layer(readers[0].layer).type == "Convert";
    return {isConverted && !isFloating(network.port({parameter, 0}).precision()) ? readers[0].layer : parameter, 0};
}

/// A comma within a name has a backslash before it.
bool lists(std::string_view names, std::string_view name) {
    std::string entry;
    for (const std::string& part : splitList(names)) {
        entry += part;
        if (entry.ends_with('\\'))
            entry.back() = ',';
        else if (std::exchange(entry, {}) == name)
            return true;
    }
    return false;
}

/// Puts a layer between `value` and its readers.
PortId insertAfter(Network& network, PortId value, std::string name, const std::string& type,
                   const std::vector<Tensor>& operands) {
    // Model Optimizer gives its own mean and scale the same names.
    while (std::ranges::any_of(network.layers(), [&](LayerId id) { return network.layer(id).name == name; }))
        name += '_';
    std::vector<PortId> inputs{value};
    for (const Tensor& operand : operands)
        inputs.push_back(addOperand(network, name + "/value" + std::to_string(inputs.size()), operand,
                                    network.port(value).precision()));
    const LayerId id = network.add({.name = name, .type = type, .outputs = {Port()}, .sourceLayers = {name}});
    network.redirect(value, {id, 0});
    network.setInputs(id, inputs);
    inferOutputs(network, id);
    network.edit(id).outputs[0].sourceTensor = name;
    return {id, 0};
}

} // namespace

void cutAt(Network& network, const std::vector<std::string>& names) {
    std::set<PortId> ends;
    for (const std::string& name : names)
        for (const PortId port : portsNamed(network, name))
            ends.insert(port);
    std::set<LayerId> results;
    for (const PortId end : ends) {
        const std::string name = network.tensorName(end) + "/sink";
        results.insert(network.add({.name = name, .type = "Result", .inputs = {end}, .sourceLayers = {name}}));
    }
    keepOnly(network, results);
}

void cutBefore(Network& network, const std::vector<std::string>& names) {
    std::set<LayerId> kept;
    for (const std::string& name : names)
        kept.insert(portsNamed(network, name).front().layer);
    std::set<PortId> outside;
    for (const LayerId id : network.executionOrder()) {
        const std::vector<PortId>& inputs = network.layer(id).inputs;
        const auto isKept = [&](PortId input) { return kept.contains(input.layer); };
        if (kept.contains(id) || std::ranges::any_of(inputs, isKept)) {
            kept.insert(id);
            std::ranges::remove_copy_if(inputs, std::inserter(outside, outside.end()), isKept);
        }
    }
    const Network whole = network;
    for (const PortId port : outside) {
        const std::string name = whole.tensorName(port);
        if (const Tensor values = constantValue(whole, port)) {
            network.redirect(port, addConstant(network, name, values.converted(whole.port(port).precision())));
            continue;
        }
        require<InputError>(!open::followsOpenSizes(whole.port(port)),
                            "{0} cannot become an input, because it follows a size that depends on the data", name);
        Layer input{.name = name, .type = "Parameter", .outputs = {whole.port(port)}, .sourceLayers = {name}};
        network.redirect(port, {network.add(std::move(input)), 0});
    }
    std::erase_if(kept, [&](LayerId id) { return network.layer(id).type != "Result"; });
    keepOnly(network, kept);
}

void addPreprocessing(Network& network, LayerId parameter, const Preprocessing& steps) {
    const std::string name = network.layer(parameter).name;
    const PortId start = floatingValuesOf(network, parameter);
    PortId value = start;
    const Port port = network.port(value);
    const int axis = std::max(colourAxis(port.shape()), 1);
    require<InputError>(axis < std::ssize(port.shape()) && isFloating(port.precision()),
                        "input {0} is not a floating tensor with channels, so it cannot be preprocessed", name);
    const std::int64_t channels = port.shape()[axis];
    const auto perChannel = [&](std::vector<float> values) {
        requireCounted<InputError>(values.size() == 1 || std::ssize(values) == channels,
                                   "input {1} has {0} channel, but {2} values are given for them",
                                   "input {1} has {0} channels, but {2} values are given for them", channels, name,
                                   values.size());
        values.resize(channels, values[0]);
        Shape shape(port.shape().size(), 1);
        shape[axis] = channels;
        return Tensor::fromFloats(shape, values);
    };
    if (steps.reverseChannels) {
        requireCounted<InputError>(channels == 3, "input {1} has {0} channel; only 3 can be reversed",
                                   "input {1} has {0} channels; only 3 can be reversed", channels, name);
        value = insertAfter(network, value, name + "/reverse_channels", "Gather",
                            {Tensor::fromIntegers({3}, {2, 1, 0}), Tensor::fromIntegers({}, {axis})});
    }
    if (std::vector<float> terms = steps.mean; !terms.empty()) {
        std::ranges::transform(terms, terms.begin(), std::negate());
        value = insertAfter(network, value, name + "/mean", "Add", {perChannel(terms)});
    }
    if (std::vector<float> factors = steps.scale; !factors.empty()) {
        require<InputError>(std::ranges::count(factors, 0.0F) == 0, "input {0} cannot be divided by zero", name);
        std::ranges::transform(factors, factors.begin(), [](float divisor) { return 1 / divisor; });
        insertAfter(network, value, name + "/scale", "Multiply", {perChannel(factors)});
    }
    if (steps.reverseChannels || !steps.mean.empty() || !steps.scale.empty())
        network.edit(network.readers(start).front().layer).attributes.set(kPreprocessingAxis, axis);
}

bool hasPreprocessing(const Network& network) {
    return std::ranges::any_of(network.layers(),
                               [&](LayerId id) { return network.layer(id).attributes.has(kPreprocessingAxis); });
}

std::string tensorNameFor(const Network& network, const std::string& alias) {
    std::string found = alias;
    for (const LayerId id : network.layers())
        for (int index = 0; index < std::ssize(network.layer(id).outputs); ++index) {
            if (network.tensorName({id, index}) == alias)
                return alias;
            if (lists(network.port({id, index}).parameters.text(kTensorAliases, ""), alias))
                found = network.tensorName({id, index});
        }
    return found;
}

int colourAxis(const Shape& shape) {
    if (shape.size() == 4)
        for (const int colours : {3, 1})
            for (const int axis : {1, 3})
                if (shape[axis] == colours && shape[2] > 1 && shape[4 - axis] > 1)
                    return axis;
    return -1;
}

std::string outputName(const Network& network, const Layer& result) {
    return result.attributes.text("name", network.tensorName(result.inputs.at(0)));
}

} // namespace stagescope

#include "common/model.h"

#include "blob/reader.h"
#include "common/blob_match.h"
#include "common/importer_plugin.h"
#include "common/plugins.h"
#include "core/files.h"
#include "core/text.h"
#include "exec/packets.h"
#include "network/surgery.h"

#include <fstream>

namespace stagescope {
namespace {

bool isBlob(const std::filesystem::path& file) {
    if (equalsIgnoringCase(file.extension().string(), ".blob"))
        return true;
    std::array<char, 256> start{};
    const auto size = std::ifstream(file, std::ios::binary).read(start.data(), start.size()).gcount();
    return looksLikeBlob(std::as_bytes(std::span(start).first(size)));
}

void expectNoSurgery(const ModelOptions& options) {
    require<InputError>(options.read.shapes.empty() && options.outputs.empty() && options.means.empty() &&
                            options.scales.empty() && !options.reverseChannels,
                        "{0} is compiled already, so its shapes, preprocessing and outputs cannot be changed",
                        options.file.string());
}

Model openBlob(const ModelOptions& options) {
    const std::string name = options.file.string();
    expectNoSurgery(options);
    Model model{.blob = std::make_shared<Snapshot>(Snapshot{"blob", readBlob(readFile(options.file), name)})};
    for (const DataRef port : networkPorts(model.blob->graph, DataUsage::Input))
        model.inputs.push_back({port->name, hostShape(port), port->desc.type});
    return model;
}

template <typename Value>
void expectNames(const std::map<std::string, Value>& given, const std::vector<std::string>& ports) {
    for (const auto& [name, value] : given)
        require<InputError>(name.empty() || std::ranges::count(ports, name) > 0,
                            "an option names {0}, but it can only name {1}", name, joined(ports));
}

void expectPortsExist(const Network& network, const ModelOptions& options) {
    std::vector<std::string> ports;
    for (const LayerId id : network.layersOfType("Parameter"))
        ports.push_back(network.layer(id).name);
    expectNames(options.means, ports);
    expectNames(options.scales, ports);
    for (const LayerId id : network.layersOfType("Result"))
        ports.push_back(outputName(network, network.layer(id)));
    expectNames(options.compile.inputPrecisions, ports);
    expectNames(options.compile.inputOrders, ports);
    expectNames(options.compile.portStrides, ports);
}

/// The value given for this name, else the one for all if that applies, else the fallback.
template <typename Value>
Value valueFor(const std::map<std::string, Value>& values, const std::string& name, bool general, Value fallback = {}) {
    return values.contains(name) ? values.at(name) : general && values.contains("") ? values.at("") : fallback;
}

void preprocess(Network& network, const ModelOptions& options) {
    const std::vector<LayerId> parameters = network.layersOfType("Parameter");
    for (const LayerId id : parameters) {
        const Layer& layer = network.layer(id);
        const bool isImage = parameters.size() == 1 || colourAxis(layer.outputs.at(0).shape()) >= 0;
        const Preprocessing steps{options.reverseChannels && isImage, valueFor(options.means, layer.name, isImage),
                                  valueFor(options.scales, layer.name, isImage)};
        if (steps.reverseChannels || !steps.mean.empty() || !steps.scale.empty())
            addPreprocessing(network, id, steps);
    }
}

Model prepare(Network network, const ModelOptions& options) {
    if (!options.outputs.empty())
        cutAt(network, options.outputs);
    expectPortsExist(network, options);
    preprocess(network, options);
    Model model;
    for (const LayerId id : network.layersOfType("Parameter")) {
        const Layer& layer = network.layer(id);
        const Port& port = layer.outputs.at(0);
        model.inputs.push_back(
            {layer.name, port.shape(), valueFor(options.compile.inputPrecisions, layer.name, true, port.precision())});
    }
    model.network = std::make_shared<const Network>(std::move(network));
    return model;
}

} // namespace

Model openModel(const ModelOptions& options) {
    if (!options.ir.empty())
        return openNamedBlob(options);
    std::error_code ignored;
    const Plugins& plugins = Plugins::installed();
    if (!plugins.imports(options.file) && !is_directory(options.file, ignored))
        return isBlob(options.file) ? openBlob(options) : prepare(readIr(options.file, options.read), options);

    Imported imported = plugins.import(options.file, options.read);
    if (imported.network)
        return prepare(std::move(*imported.network), options);
    expectNoSurgery(options);
    return {.recorded = std::move(imported.snapshots)};
}

Compilation compilationOf(const Model& model, const CompileOptions& options) {
    if (model.network)
        return {model.network, options};
    return Compilation(model.blob ? std::vector{model.blob} : model.recorded);
}

} // namespace stagescope

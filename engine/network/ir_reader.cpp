#include "network/ir_reader.h"

#include "core/error.h"
#include "core/files.h"
#include "core/text.h"
#include "network/ir/graph_reader.h"
#include "network/ir/legacy.h"
#include "network/ir/preprocessing.h"
#include "network/ir/xml.h"
#include "network/limits.h"
#include "network/operations.h"

#include <algorithm>
#include <set>

namespace stagescope {
namespace {

void parseXml(pugi::xml_document& document, const Tensor& file) {
    const std::string_view text(reinterpret_cast<const char*>(file.bytes()), file.size());
    require<InputError>(!text.empty(), "the file is empty");
    require<InputError>(!text.starts_with("version https://git-lfs"),
                        "the file is only a Git LFS pointer; fetch the real one with \"git lfs pull\"");
    const pugi::xml_parse_result result = document.load_buffer(text.data(), text.size());
    if (!result)
        throw InputError(msg("the XML is malformed at line {0}: {1}",
                             std::ranges::count(text.substr(0, result.offset), '\n') + 1, result.description()));
}

int versionOf(pugi::xml_node net) {
    require<InputError>(equalsIgnoringCase(net.name(), "net"),
                        "it is not an OpenVINO IR: its root element is <{0}>, not <net>", net.name());
    const std::int64_t version = ir::attributesOf(net).integer("version");
    require<InputError>((version >= 2 && version <= 7) || version == 10 || version == 11,
                        "IR version {0} is not supported; versions 2 to 7, 10 and 11 are", version);
    return static_cast<int>(version);
}

/// Layers that no output needs play no part, unused inputs included. Unknown ones without outputs may be sinks.
void removeUnused(Network& network) {
    const std::vector<LayerId> order = network.executionOrder();
    for (auto id = order.rbegin(); id != order.rend(); ++id) {
        const int outputs = static_cast<int>(network.layer(*id).outputs.size());
        bool used = outputs == 0;
        for (int index = 0; index < outputs && !used; ++index)
            used = !network.readers({*id, index}).empty();
        if (!used)
            network.remove(*id);
    }
    require<InputError>(!network.layersOfType("Result").empty(), "the network has no outputs");
}

std::string describe(const Shape& shape) {
    std::vector<std::string> sizes;
    for (const std::int64_t size : shape)
        sizes.push_back(size == ir::kOpen ? "?" : std::to_string(size));
    return joined(sizes, ",");
}

std::string describeInputs(const Network& network) {
    std::vector<std::string> inputs;
    for (const LayerId id : network.layersOfType("Parameter"))
        inputs.push_back(network.layer(id).name + " (" + describe(network.port({id}).shape()) + ")");
    return joined(inputs);
}

/// An empty name stands for the only input.
LayerId inputNamed(const Network& network, const std::string& name) {
    const std::vector<LayerId> inputs = network.layersOfType("Parameter");
    const auto found = std::ranges::find_if(
        inputs, [&](LayerId id) { return network.layer(id).name == name || (name.empty() && inputs.size() == 1); });
    if (found == inputs.end())
        throw InputError(msg("there is no input named \"{0}\"; the inputs are {1}", name, describeInputs(network)));
    return *found;
}

void reshapeInputs(Network& network, const std::map<std::string, Shape>& shapes) {
    bool changed = false;
    for (const auto& [name, shape] : shapes) {
        Layer& input = network.edit(inputNamed(network, name));
        require<InputError>(shape.size() <= kMaxRank, "a tensor has more axes than the limit of {0}", kMaxRank);
        changed = changed || shape != input.outputs[0].shape();
        input.outputs[0].setShape(shape);
    }
    // These legacy types trust a declared size, which is now stale.
    const std::set<std::string_view> trusting{"Deconvolution", "Interp", "Pooling", "Resample"};
    for (const LayerId id : network.layers())
        if (const Layer& layer = network.layer(id); changed && layer.isLegacy() && trusting.contains(layer.type))
            std::ranges::fill(network.edit(id).outputs, Port());

    for (const LayerId id : network.layersOfType("Parameter")) {
        Layer& input = network.edit(id);
        const Shape& shape = input.outputs[0].shape();
        require<InputError>(std::ranges::count(shape, ir::kOpen) == 0,
                            "input {0} has open dimensions ({1}); give all its sizes with --shape {0}=...", input.name,
                            describe(shape));
        require<InputError>(std::ranges::count(shape, 0) == 0, "input {0} has no elements", input.name);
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

Network readNetwork(const Tensor& file, ir::Weights& weights, const ReadOptions& options) {
    pugi::xml_document document;
    parseXml(document, file);
    const pugi::xml_node net = document.document_element();
    Network network = ir::readGraph(net, versionOf(net), weights);
    network.name = net.attribute("name").value();
    if (network.irVersion < ir::kFirstOpsetVersion)
        ir::addResults(network);
    removeUnused(network);
    reshapeInputs(network, options.shapes);
    for (const pugi::xml_node element : net.children("pre-process"))
        ir::readPreprocessing(network, element, weights);
    inferShapes(network);
    nameTensors(network);
    return network;
}

} // namespace

Network readIr(const std::filesystem::path& path, const ReadOptions& options) {
    const Tensor file = readFile(path);
    ir::Weights weights(options.weights.empty() ? std::filesystem::path(path).replace_extension(".bin")
                                                : options.weights);
    try {
        return readNetwork(file, weights, options);
    } catch (const Error& error) {
        throw InputError(msg("{0}: {1}", path.string(), error.message()));
    }
}

} // namespace stagescope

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
#include "network/reading.h"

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

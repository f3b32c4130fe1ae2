#include "network/ir_reader.h"

#include "core/error.h"
#include "core/text.h"
#include "network/ir/branches.h"
#include "network/ir/document.h"
#include "network/ir/graph_reader.h"
#include "network/ir/legacy.h"
#include "network/ir/preprocessing.h"
#include "network/ir/quotients.h"
#include "network/ir/xml.h"
#include "network/open_sizes.h"
#include "network/operations.h"
#include "network/reading.h"

namespace stagescope {
namespace {

int versionOf(pugi::xml_node net) {
    require<InputError>(equalsIgnoringCase(net.name(), "net"),
                        "it is not an OpenVINO IR: its root element is <{0}>, not <net>", net.name());
    const std::int64_t version = ir::attributesOf(net).integer("version");
    require<InputError>((version >= 2 && version <= 7) || version == 10 || version == 11,
                        "IR version {0} is not supported; versions 2 to 7, 10 and 11 are", version);
    return static_cast<int>(version);
}

Message resizingCaveat() {
    return msg("without the weights, the constants that decide shapes are those for the file's own sizes, and may not "
               "follow --shape as the real ones do");
}

Network readNetwork(pugi::xml_node net, ir::Weights& weights, const ReadOptions& options) {
    Network network = ir::readGraph(net, versionOf(net), weights);
    network.name = net.attribute("name").value();
    if (network.irVersion < ir::kFirstOpsetVersion)
        ir::addResults(network);
    removeUnused(network);
    if (weights.doubt())
        ir::expectPossiblePatterns(network);
    reshapeInputs(network, options.shapes);
    for (const pugi::xml_node element : net.children("pre-process"))
        ir::readPreprocessing(network, element, weights);
    ir::chooseBranches(network);
    removeUnused(network);
    inferShapes(network);
    ir::settleQuotients(network);
    nameTensors(network);
    network.hasWeights = !weights.areMissing();
    if (const std::optional<Message> doubt = weights.doubt())
        network.remarks.push_back(*doubt);
    else if (weights.areMissing() && !options.shapes.empty())
        network.remarks.push_back(resizingCaveat());
    return network;
}

Message withLikelyCause(const Message& failure, const ir::Weights& weights, const ReadOptions& options) {
    if (const std::optional<Message> doubt = weights.doubt())
        return msg("{0}; {1}", failure, *doubt);
    return weights.areMissing() && !options.shapes.empty() ? msg("{0}; {1}", failure, resizingCaveat()) : failure;
}

} // namespace

Network readIr(const std::filesystem::path& path, const ReadOptions& options) {
    const ir::Document document(path);
    // A file that the user names must be there.
    ir::Weights weights(options.weights.empty() ? ir::weightsBeside(path) : options.weights, document.weightsExtent(),
                        options.weightsOptional && options.weights.empty());
    try {
        return readNetwork(document.root(), weights, options);
    } catch (const OpenSizes& open) {
        throw OpenSizes(msg("{0}: {1}", path.string(), open.message()), open.inputs());
    } catch (const Error& error) {
        throw InputError(msg("{0}: {1}", path.string(), withLikelyCause(error.message(), weights, options)));
    }
}

} // namespace stagescope

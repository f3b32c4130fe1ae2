#include "onnx/reader.h"

#include "core/files.h"
#include "network/open_sizes.h"
#include "network/reading.h"
#include "onnx/translator.h"

namespace stagescope::onnx {
namespace {

constexpr int kLatestOpset = 24;

/// Old files list their weights among the inputs too.
void addInputs(const Graph& graph, Network& network) {
    const std::set<std::string> needed = tensorsNeededBy(graph);
    std::set<std::string> seen;
    for (const TensorInfo& input : graph.inputs) {
        if (graph.initializers.contains(input.name) || !needed.contains(input.name))
            continue;
        require<InputError>(seen.insert(input.name).second, "two tensors are called {0}", input.name);
        require<InputError>(input.precision != Precision::Unspecified,
                            "tensor {0} does not hold numbers of a supported type", input.name);
        network.add({.name = input.name,
                     .type = "Parameter",
                     .outputs = {Port(input.precision, input.shape.value_or(Shape{kOpenSize}))},
                     .sourceLayers = {input.name}});
    }
}

} // namespace

Network networkOf(const Model& model, const ReadOptions& options) {
    Network network;
    network.name = model.graph.name;
    network.metadata = model.metadata;
    if (model.opset > kLatestOpset)
        network.remarks.push_back(
            msg("The file has opset {0}. Its operators are read as those of opset {1}.", model.opset, kLatestOpset));
    addInputs(model.graph, network);
    reshapeInputs(network, options.shapes);
    translate(model, network);
    removeUnused(network);
    nameTensors(network);
    return network;
}

Network readOnnx(Tensor file, const std::filesystem::path& folder, const ReadOptions& options) {
    try {
        require<InputError>(options.weights.empty(), "an ONNX file says itself where its weights are");
        const Model model = parseModel({file.bytes(), file.size()}, folder);
        file = {}; // it is as large as the weights
        return networkOf(model, options);
    } catch (const InputError&) {
        throw;
    } catch (const Error& error) {
        throw InputError(error.message());
    }
}

Network readOnnx(const std::filesystem::path& path, const ReadOptions& options) {
    Tensor file = options.contents != nullptr ? *options.contents : readFile(path);
    const auto folder = options.contents != nullptr ? std::filesystem::path() : absolute(path).parent_path();
    try {
        return readOnnx(std::move(file), folder, options);
    } catch (const OpenSizes& open) {
        throw OpenSizes(msg("{0}: {1}", path.string(), open.message()), open.inputs());
    } catch (const Error& error) {
        throw InputError(msg("{0}: {1}", path.string(), error.message()));
    }
}

} // namespace stagescope::onnx

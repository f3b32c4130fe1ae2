#include "driver/model.h"

#include "blob/reader.h"
#include "compiler/frontend/lowering/network_ports.h"
#include "core/file_kind.h"
#include "core/text.h"
#include "driver/blob_match.h"
#include "driver/camera/camera_model.h"
#include "driver/extensions.h"
#include "exec/packets.h"
#include "network/size_budget.h"
#include "network/surgery.h"

#include <algorithm>

namespace stagescope {
namespace {

void expectNoSurgery(const ModelOptions& options) {
    require<InputError>(options.read.shapes.empty() && options.outputs.empty() && options.means.empty() &&
                            options.scales.empty() && !options.reverseChannels,
                        "{0} is compiled already, so its shapes, preprocessing and outputs cannot be changed",
                        options.file.string());
}

Model openBlob(const UnpackedFile& file, const Progress& progress) {
    expectNoSurgery(file.options);
    Model model{.blob =
                    std::make_shared<Snapshot>(Snapshot{"blob", readBlob(file.model, file.path.string(), progress)}),
                .camera = std::make_shared<CameraModel>(file.camera)};
    for (const DataRef port : networkPorts(model.blob->graph, DataUsage::Input))
        model.inputs.push_back({port->name, hostShape(port), port->desc.type});
    return model;
}

void expectNames(const ChannelValues& given, const std::vector<std::string>& ports) {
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
}

/// The value given for this name, else the one for all if that applies, else the fallback.
template <typename Value>
Value valueFor(const std::map<std::string, Value>& values, const std::string& name, bool general, Value fallback = {}) {
    return values.contains(name) ? values.at(name) : general && values.contains("") ? values.at("") : fallback;
}

void preprocess(Network& network, const ModelOptions& options) {
    const std::vector<LayerId> parameters = network.layersOfType("Parameter");
    bool hasImage = false, hasColours = false;
    for (const LayerId id : parameters) {
        const Layer& layer = network.layer(id);
        const Shape& shape = layer.outputs.at(0).shape();
        const bool isImage = parameters.size() == 1 || colourAxis(shape) >= 0;
        const bool isColoured = parameters.size() == 1 || (isImage && shape[colourAxis(shape)] == 3);
        hasImage = hasImage || isImage;
        hasColours = hasColours || isColoured;
        const Preprocessing steps{options.reverseChannels && isColoured, valueFor(options.means, layer.name, isImage),
                                  valueFor(options.scales, layer.name, isImage)};
        if (steps.reverseChannels || !steps.mean.empty() || !steps.scale.empty())
            addPreprocessing(network, id, steps);
    }
    require<InputError>(hasImage || !(options.means.contains("") || options.scales.contains("")),
                        "no input is a picture, so --mean and --scale must name theirs, as in --scale NAME=255");
    require<InputError>(hasColours || !options.reverseChannels, "no input has three colours to reverse");
}

void applySurgery(Network& network, const ModelOptions& options) {
    if (!options.outputs.empty())
        cutAt(network, options.outputs);
    expectPortsExist(network, options);
    preprocess(network, options);
}

Model prepare(Network network, const ModelOptions& options, CameraModel camera = {}) {
    prepareForCamera(network, options, camera, applySurgery);
    Model model = modelOf(std::make_shared<const Network>(std::move(network)), options.compile);
    model.camera = std::make_shared<CameraModel>(std::move(camera));
    return model;
}

/// An importer has the first word, since a plugin may read any format.
Imported importFile(const ModelOptions& options, std::string_view start) {
    try {
        const Importer* importer = extensions().importerOf(options.file);
        if (importer == nullptr)
            throw InputError(extensions().withProblems(msg("No plugin reads {0}.", options.file.string())));
        return importer->read(options.file, options.read);
    } catch (const InputError& error) {
        if (const std::optional<Message> foreign = describeForeignModel(options.file))
            throw InputError(*foreign);
        if (looksLikeText(start) || looksLikeOnnx(start))
            throw;
        throw InputError(
            msg("{0}; if the file is the .bin of an IR, open the .xml that belongs to it", error.message()));
    }
}

void expectWithinBudget(const Network& network, const std::filesystem::path& file) {
    try {
        SizeBudget budget;
        for (const LayerId id : network.executionOrder())
            budget.add(network.layer(id));
    } catch (const InputError& error) {
        throw InputError(msg("{0}: {1}", file.string(), error.message()));
    }
}

Model openUnpacked(const UnpackedFile& file, const Progress& progress) {
    if (!hasSuffix(file.path, {"onnx"}) || !file.camera.isFromArchive)
        return openBlob(file, progress);
    const Importer* importer = extensions().importerOf(file.path);
    if (importer == nullptr)
        throw InputError(extensions().withProblems(msg("No plugin reads {0}.", file.path.string())));
    ReadOptions read = file.options.read;
    read.contents = &file.model;
    Network network = importer->read(file.path, read).network.value();
    expectWithinBudget(network, file.path);
    return prepare(std::move(network), file.options, file.camera);
}

[[noreturn]] void refuseUnknown(const std::filesystem::path& file, std::string_view start) {
    if (const std::optional<Message> foreign = describeForeignModel(file))
        throw InputError(*foreign);
    require<InputError>(!looksLikeOnnx(start),
                        "{0} looks like an ONNX model, which opens only if its name ends in .onnx", file.string());
    require<InputError>(!looksLikeText(start),
                        "{0} is text, but not XML, so it is not an OpenVINO IR; open an IR's .xml, an .onnx or a blob",
                        file.string());
    throw InputError(
        msg("{0} is not a blob for the Myriad X, and not XML; if it is the .bin of an IR, which holds only "
            "the weights, open the .xml that belongs to it",
            file.string()));
}

} // namespace

Model openModel(const ModelOptions& options, const Progress& progress) {
    if (!options.ir.empty())
        return openNamedBlob(options);
    expectDownloaded(options.file);
    if (isBlob(options.file) || isPacked(options.file))
        return openUnpacked(unpackFile(options, progress), progress);
    const std::string start = startOf(options.file);
    std::error_code ignored;
    if (extensions().importerOf(options.file) == nullptr && !is_directory(options.file, ignored)) {
        // The reader says why a file gave no bytes.
        if (!start.empty() && !looksLikeXml(start))
            refuseUnknown(options.file, start);
        return prepare(readIr(options.file, options.read), options);
    }

    Imported imported = importFile(options, start);
    if (imported.network) {
        expectWithinBudget(*imported.network, options.file);
        return prepare(std::move(*imported.network), options);
    }
    expectNoSurgery(options);
    return {.recorded = std::move(imported.snapshots)};
}

Model modelOf(std::shared_ptr<const Network> network, const CompileOptions& options) {
    lowering::expectPortOptionsFit(*network, options);
    Model model;
    for (const LayerId id : network->layersOfType("Parameter")) {
        const Layer& layer = network->layer(id);
        const Port& port = layer.outputs.at(0);
        model.inputs.push_back(
            {layer.name, port.shape(),
             valueFor(options.inputPrecisions, layer.name, true, lowering::usualPrecisionOf(port, options))});
    }
    model.network = std::move(network);
    return model;
}

bool isBlob(const std::filesystem::path& file) {
    const std::string start = startOf(file);
    return looksLikeBlob(std::as_bytes(std::span(start)));
}

Compilation compilationOf(const Model& model, const CompileOptions& options) {
    if (model.network)
        return {model.network, options};
    return Compilation(model.blob ? std::vector{model.blob} : model.recorded);
}

} // namespace stagescope

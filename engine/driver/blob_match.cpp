#include "driver/blob_match.h"

#include "analysis/reproduction.h"
#include "analysis/stage_difference.h"
#include "blob/stamp.h"
#include "blob/writer.h"
#include "compiler/config.h"
#include "core/text.h"
#include "driver/arguments.h"
#include "driver/camera/camera_model.h"
#include "driver/extensions.h"
#include "driver/job.h"
#include "exec/packets.h"
#include "network/surgery.h"

#include <algorithm>
#include <set>
#include <utility>

namespace stagescope {
namespace {

/// The SHAVEs choose a superblob's blob.
ModelOptions blobSideOf(const ModelOptions& options) {
    return {.file = options.file, .compile = {.shaves = options.compile.shaves}};
}

Model openBlobAlone(const ModelOptions& options) {
    Model model = openModel(blobSideOf(options));
    require<InputError>(model.blob != nullptr, "only a blob can be opened with its IR, and {0} is not one",
                        options.file.string());
    return model;
}

ModelOptions networkSideOf(ModelOptions options) {
    options.file = std::exchange(options.ir, {});
    options.read.weightsOptional = true;
    dropUnaskedRescaling(options);
    extensions().addPassesTo(options.compile);
    return options;
}

Model openNetwork(const ModelOptions& options) {
    Model model = openModel(options);
    require<InputError>(model.network != nullptr, "{0} is compiled already, so it cannot be the IR of a blob",
                        options.file.string());
    return model;
}

void takeShapes(ModelOptions& options, const Model& blob, const Model& network) {
    for (const ModelInput& wanted : blob.inputs)
        for (const ModelInput& input : network.inputs)
            if (input.name == wanted.name && input.shape.size() == wanted.shape.size() && input.shape != wanted.shape)
                options.read.shapes.emplace(input.name, wanted.shape);
}

/// A blob may end at other layers than its network does.
void takeOutputs(ModelOptions& options, const Graph& blob, const Network& network) {
    std::set<std::string> wanted, results, tensors;
    for (const DataRef port : networkPorts(blob, DataUsage::Output))
        wanted.insert(port->name);
    for (const LayerId id : network.layers()) {
        const Layer& layer = network.layer(id);
        if (layer.type == "Result")
            results.insert(outputName(network, layer));
        for (int port = 0; port < std::ssize(layer.outputs); ++port)
            tensors.insert(network.tensorName({id, port}));
    }
    if (options.outputs.empty() && wanted != results && std::ranges::includes(tensors, wanted))
        options.outputs.assign(wanted.begin(), wanted.end());
}

/// The network with the blob's shapes and outputs, or as it is if it cannot take them.
Model openFitted(ModelOptions& options, const Model& blob) {
    Model model = openNetwork(options);
    ModelOptions fitted = options;
    takeShapes(fitted, blob, model);
    takeOutputs(fitted, blob.blob->graph, *model.network);
    if (fitted.read.shapes == options.read.shapes && fitted.outputs == options.outputs)
        return model;
    try {
        model = openModel(fitted);
        options = fitted;
    } catch (const InputError&) {
        // The difference will name the shapes.
    }
    return model;
}

Message wordsOf(const ModelOptions& options, bool isStamped = false) {
    Arguments arguments = toArguments(options);
    if (isStamped)
        arguments.emplace_back("--depthai");
    return arguments.empty() ? msg("the default options") : Message::literal(joined(arguments, " "));
}

Message describeSuccess(const BlobMatch& match, const ModelOptions& blobSide) {
    const std::filesystem::path& file = blobSide.file;
    const Tensor original = unpackFile(blobSide).model;
    const auto isOriginal = [&](const std::vector<std::byte>& bytes) {
        return std::ranges::equal(bytes, std::span(original.bytes(), original.byteSize()));
    };
    const std::vector<std::byte> bytes = writeBlob(match.compiled.back()->graph);
    const bool isStamped = isOriginal(stampedForDepthAi(bytes));
    const Message options = wordsOf(match.nearest, isStamped);
    const std::string blob = file.filename().string(), network = match.nearest.file.filename().string();
    if (isStamped || isOriginal(bytes))
        return msg("{0} is, byte for byte, {1} compiled with {2}.", blob, network, options);
    return msg("{0} has the program and the weights of {1} compiled with {2}, though not the same bytes.", blob,
               network, options);
}

std::string firstDifferenceIn(const Graph& blob, const Graph& compiled, const GraphDifference& difference) {
    bool reached = false;
    const StagePair* first = difference.first();
    // Where the blob lacks a stage, its next one is the nearest that can be shown.
    for (const StagePair& pair : difference.stages) {
        reached = reached || &pair == first;
        if (reached && pair.left != StageId::None)
            return (doesTheSame(pair) ? compiled.stage(pair.right) : blob.stage(pair.left))->name;
    }
    return {};
}

/// How many keys are set, apart from the share of the chip, which the blob states.
std::size_t switchesOf(CompileOptions options) {
    options.shaves = options.cmxSlices = options.streams = std::nullopt;
    return settingsOf(options).size();
}

bool isNearer(const Reproduction& left, const Reproduction& right) {
    const auto distanceOf = [](const Reproduction& each) {
        const auto differs = [](const StagePair& pair) { return !pair.differences.empty(); };
        return std::tuple(each.snapshots.back()->failure.has_value(), each.difference.likeness,
                          std::ranges::count_if(each.difference.stages, differs), switchesOf(each.options));
    };
    return distanceOf(left) < distanceOf(right);
}

/// What the user would get from these options: a job may rescale unasked.
Reproduction asJobCompiles(const Graph& blob, const std::shared_ptr<const Network>& network,
                           const CompileOptions& options, const Progress& progress) {
    Job job = jobOf(network, {{.compile = options}}, progress);
    runPasses(job, progress);
    return {options, job.snapshots,
            job.failed() ? GraphDifference{Resemblance::OtherProgram}
                         : differenceOf(blob, job.snapshots.back()->graph)};
}

/// The given options with the ports and the share of the chip that a search has read from the blob.
CompileOptions withWhatTheBlobStates(CompileOptions given, const CompileOptions& found) {
    reading<&CompileOptions::inputPrecisions, &CompileOptions::outputPrecisions, &CompileOptions::inputOrders,
            &CompileOptions::outputOrders>(found, given);
    if (const Resources usual = given.resources(), wanted = found.resources();
        usual.shaves != wanted.shaves || usual.cmxSlices != wanted.cmxSlices) {
        given.shaves = wanted.shaves;
        given.cmxSlices = wanted.cmxSlices;
        if (wanted.streams < usual.streams)
            given.streams = wanted.streams;
    }
    return given;
}

/// A blob is most often Intel's, so that way is searched first. The default wins where it comes as near.
Reproduction reproduceEitherWay(const Graph& blob, const std::shared_ptr<const Network>& network,
                                const CompileOptions& given, const Progress& progress) {
    CompileOptions intels = given;
    intels.asIntel = true;
    Reproduction theirs = reproduce(blob, network, intels, progress);
    if (given.asIntel)
        return theirs;
    const auto isExact = [&](const Reproduction& each) {
        return each.difference.likeness == Resemblance::Same && switchesOf(each.options) == switchesOf(given);
    };
    Reproduction ours = asJobCompiles(blob, network, withWhatTheBlobStates(given, theirs.options), progress);
    if (!isExact(ours) && !isExact(theirs))
        ours = std::min(ours, asJobCompiles(blob, network, reproduce(blob, network, given, progress).options, progress),
                        isNearer);
    return std::min(ours, theirs, isNearer);
}

} // namespace

BlobMatch matchBlob(const ModelOptions& options, const Progress& progress) {
    const Model blob = openBlobAlone(options);
    BlobMatch match{.nearest = networkSideOf(options), .blob = {blob.blob}};
    const Model network = openFitted(match.nearest, blob);
    Reproduction found = reproduceEitherWay(blob.blob->graph, network.network, match.nearest.compile, progress);
    match.nearest.compile = found.options;
    match.compiled = std::move(found.snapshots);
    match.toOpen = match.nearest;
    const bool isSame = found.difference.likeness == Resemblance::Same;
    if (isSame && network.network->hasWeights) {
        match.outcome = describeSuccess(match, blobSideOf(options));
        match.summary = {match.outcome};
        return match;
    }
    match.toOpen.ir = std::exchange(match.toOpen.file, options.file);
    const std::string blobName = options.file.filename().string(), networkName = options.ir.filename().string();
    const Message words = wordsOf(match.nearest);
    if (isSame) {
        match.outcome = msg("{0} has the program of {1} compiled with {2}.", blobName, networkName, words);
        match.summary = {match.outcome, msg("The weights were not compared, since one side lacks them.")};
        return match;
    }
    match.outcome =
        msg("No options were found that turn {0} into {1}; it comes nearest with {2}.", networkName, blobName, words);
    match.firstDifference = firstDifferenceIn(blob.blob->graph, match.compiled.back()->graph, found.difference);
    match.summary = {match.outcome, msg("The blob is the first of the two, and that compilation is the second.")};
    std::ranges::copy(divergenceOf(match.blob, match.compiled, progress).summary, std::back_inserter(match.summary));
    return match;
}

Model openNamedBlob(const ModelOptions& options) {
    Model model = openBlobAlone(options);
    const ModelOptions network = networkSideOf(options);
    Job compiled = jobOf(openNetwork(network).network, {network});
    runPasses(compiled);
    const auto& last = compiled.snapshots.back();
    if (!last->failure)
        model.blob =
            std::make_shared<Snapshot>(Snapshot{model.blob->pass, withNamesOf(model.blob->graph, last->graph)});
    return model;
}

} // namespace stagescope

#include "driver/capturing.h"

#include "analysis/comparer.h"
#include "analysis/made_up_inputs.h"
#include "blob/writer.h"
#include "core/files.h"
#include "core/npy.h"
#include "core/output_files.h"
#include "depthai/bytes.h"
#include "driver/camera/capture_script.h"
#include "driver/inputs.h"
#include "driver/json.h"
#include "exec/packets.h"
#include "exec/taps.h"
#include "network/surgery.h"

#include <fmt/core.h>

namespace stagescope {
namespace {
namespace fs = std::filesystem;
using depthai::Bytes;
using depthai::ByteView;

constexpr const char *kManifest = "capture.json", *kInputs = "inputs.npz";
/// planTaps() has a limit of its own, which is a camera's too.
constexpr std::int64_t kBudget = kMaxTensorBytes;

/// A run's files are named by its blob and its input, so that a result can never be taken for another run's.
std::string nameOfRun(ByteView blob, ByteView input) {
    std::uint64_t hash = 0xcbf29ce484222325; // FNV-1a
    for (const ByteView part : {blob, input})
        for (const std::byte byte : part)
            hash = (hash ^ std::to_integer<std::uint64_t>(byte)) * 0x100000001b3;
    return fmt::format("{:016x}", hash);
}

std::string blobFile(const std::string& run) {
    return "blobs/" + run + ".blob";
}

std::string resultFile(const std::string& run) {
    return "results/" + run + ".bin";
}

Json portsOf(const Graph& graph, DataUsage usage) {
    Json ports = Json::array();
    for (const DataRef port : networkPorts(graph, usage))
        ports.push_back({{"name", port->name},
                         {"offset", port->placement.packetOffset},
                         {"bytes", std::int64_t{port.byteSize()} * itemCount(port)}});
    return ports;
}

void expectMetadataFits(const Json& outputs) {
    constexpr std::size_t kMostBytes = 50 << 10, kBesideName = 128;
    std::size_t bytes = 0;
    for (const Json& output : outputs)
        bytes += output.at("name").get_ref<const std::string&>().size() + kBesideName;
    require<InputError>(bytes <= kMostBytes,
                        "the names and dims of {0} outputs are past a camera's limit of 50 KiB for "
                        "one message; cut the network with --output",
                        outputs.size());
}

/// Noise would not do for a picture: a trained network answers it with other magnitudes.
NamedTensors inputsToCapture(const Job& job) {
    NamedTensors inputs = makeInputs(job.model, job.options.inputs);
    const bool scalesItself = job.model.network && hasPreprocessing(*job.model.network);
    for (const ModelInput& input : job.options.inputs.isGiven() ? std::vector<ModelInput>() : job.model.inputs)
        if (const bool isBytes = input.precision == Precision::U8;
            colourAxis(input.shape) >= 0 && (isBytes || isFloating(input.precision)))
            inputs[input.name] =
                madeUpPicture(input.shape, 0, isBytes || scalesItself ? 255 : 1, job.options.inputs.seed);
    return inputs;
}

void prepareFolder(const fs::path& folder) {
    std::error_code error;
    // One that was interrupted has left only that.
    const auto isOurs = [&](const fs::path& entry) { return entry.filename() == "blobs" && is_empty(entry, error); };
    require<InputError>(exists(folder / kManifest, error) ||
                            std::ranges::all_of(fs::directory_iterator(folder, error), isOurs),
                        "{0} holds something other than a capture; name a new folder", folder.string());
    create_directories(folder / "blobs", error);
    require<InputError>(!error, "cannot write {0}: {1}", folder.string(), error.message());
}

class CapturedCamera : public Target {
public:
    explicit CapturedCamera(fs::path folder) : folder_(std::move(folder)) {}

    RunResult run(const Program& program, const RunRequest& request, const Progress& progress) override {
        const Bytes input = packInputs(program.graph, request.inputs);
        const std::string plain = nameOfRun(writeBlob(program.graph), input);
        require<InputError>(has(blobFile(plain)),
                            "{0} was captured from another blob or other inputs; give compare the FILE and the options "
                            "that capture had",
                            folder_.string());
        require<InputError>(has(resultFile(plain)), "{0} has no results yet; run its capture.py beside the camera",
                            folder_.string());
        RunResult result{"camera", unpackOutputs(program.graph, packetOf(plain, program.graph))};
        const auto infer = [&](const Graph& tapped) {
            const std::string run = nameOfRun(writeBlob(tapped), input);
            // Taps of another kind are asked for only if those on the inputs came back changed.
            if (!has(blobFile(run)))
                throw MissingRun(
                    msg("the camera gave back other inputs than it was sent, so its taps cannot be trusted"));
            if (!has(resultFile(run)))
                throw MissingRun(msg("{0} is missing; capture.py goes on where it stopped", resultFile(run)));
            return packetOf(run, tapped);
        };
        if (request.onStageOutput)
            result.warnings = readStageOutputs(program.graph, request, result.outputs, kBudget, infer, progress);
        return result;
    }

private:
    bool has(const std::string& file) const {
        std::error_code ignored;
        return exists(folder_ / file, ignored);
    }

    Bytes packetOf(const std::string& run, const Graph& graph) const {
        const fs::path path = folder_ / resultFile(run);
        const Tensor file = readFile(path);
        require<InputError>(std::ssize(file) == graph.info().memory->output,
                            "{0} is damaged: its size in bytes is {1}, not {2}; delete it, and run capture.py again",
                            path.string(), file.size(), graph.info().memory->output);
        return {file.bytes(), file.bytes() + file.size()};
    }

    fs::path folder_;
};

} // namespace

Capture writeCapture(const Job& job, const fs::path& folder, const Progress& progress) {
    const Graph& graph = graphOf(job.subject());
    const NamedTensors inputs = asTheDeviceTakes(inputsToCapture(job), graph);
    const Bytes packet = packInputs(graph, inputs);
    std::vector<std::vector<Tap>> groups = planTaps(graph, kBudget);
    groups.insert(groups.begin(), std::vector<Tap>());

    Capture capture{folder / "capture.py", static_cast<int>(groups.size())};
    OutputFiles files;
    Json runs = Json::array();
    for (std::vector<Tap>& taps : groups) {
        progress.report(static_cast<double>(runs.size()) / capture.blobs, msg("Writing the tapped blobs"));
        capture.taps += static_cast<int>(taps.size());
        const Graph tapped = taps.empty() ? graph : addControlledTaps(graph, taps);
        const Bytes blob = writeBlob(tapped);
        const std::string name = nameOfRun(blob, packet);
        const Json outputs = portsOf(tapped, DataUsage::Output);
        expectMetadataFits(outputs);
        if (runs.empty())
            prepareFolder(folder);
        files.add(folder / blobFile(name), blob);
        runs.push_back({{"blob", blobFile(name)},
                        {"result", resultFile(name)},
                        {"bytes", tapped.info().memory->output},
                        {"outputs", outputs}});
    }
    files.add(folder / "input.bin", packet);
    files.add(folder / kManifest, toText({{"inputs", portsOf(graph, DataUsage::Input)}, {"runs", runs}}) + '\n');
    files.add(capture.script, kCaptureScript);
    writeNpz(folder / kInputs, inputs);
    files.commit();
    return capture;
}

InputOptions inputOptionsOf(const Options& options) {
    const fs::path& folder = options.comparison.files.captured;
    if (folder.empty())
        return options.inputs;
    std::error_code ignored;
    require<InputError>(exists(folder / kManifest, ignored), "{0} is not a folder that capture has written",
                        folder.string());
    return options.inputs.isGiven() ? options.inputs : InputOptions{.sources = {folder / kInputs}};
}

std::unique_ptr<Target> makeCapturedCamera(const fs::path& folder) {
    return std::make_unique<CapturedCamera>(folder);
}

} // namespace stagescope

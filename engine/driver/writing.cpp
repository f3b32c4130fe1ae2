#include "driver/writing.h"

#include "core/file_kind.h"
#include "core/output_files.h"
#include "depthai/nn_archive.h"
#include "driver/camera/camera_model.h"
#include "driver/camera/superblobs.h"
#include "driver/checking.h"
#include "driver/comparing.h"
#include "driver/extensions.h"
#include "driver/json.h"
#include "exec/packets.h"
#include "network/surgery.h"

namespace stagescope {
namespace {
namespace fs = std::filesystem;

std::optional<depthai::Compression> compressionOf(const fs::path& output) {
    using enum depthai::Compression;
    for (const auto& [suffix, compression] : {std::pair("tar.xz", Xz), {"tar.gz", Gzip}, {"tar", None}})
        if (hasSuffix(output, {suffix}))
            return compression;
    return std::nullopt;
}

const CameraModel& cameraOf(const Job& job) {
    static const CameraModel kNone;
    return job.model.camera ? *job.model.camera : kNone;
}

/// An archive holds a superblob too, unless the options choose one share of the chip or there is only one blob.
bool wantsSuperblob(const Job& job, const fs::path& output) {
    const CompileOptions& options = job.options.model.compile;
    const bool isChosen = options.shaves || options.cmxSlices || options.streams.value_or(1) != 1;
    const bool hasAll = job.model.network || cameraOf(job).superblob;
    if (!hasSuffix(output, {"superblob"}))
        return compressionOf(output) && hasAll && !isChosen;
    require<InputError>(hasAll, "{0} is compiled already for one number of SHAVEs, so it cannot give a superblob",
                        job.options.model.file.string());
    require<InputError>(!isChosen, "a superblob has a blob for each number of SHAVEs, with as many slices and one "
                                   "stream, so leave out --shaves, --cmx-slices and --streams");
    return true;
}

std::vector<Json> namedHeads(const Job& job) {
    std::vector<Json> heads = cameraOf(job).heads;
    const fs::path& file = job.options.comparison.files.labels;
    if (file.empty())
        return heads;
    const std::vector<std::string> labels = readLabels(file);
    require<InputError>(!heads.empty(), "--labels has no effect, since no head is known whose classes it could name");
    require<InputError>(depthai::nameClasses(heads.front(), labels),
                        "the labels in {0} do not fit the network: their number is {1}, and that of its classes {2}",
                        file.string(), labels.size(), heads.front()["metadata"]["n_classes"].dump());
    return heads;
}

Finding warningOf(const char* kind, Message message, Message remedy) {
    return {.severity = Severity::Warning, .kind = kind, .message = std::move(message), .remedy = std::move(remedy)};
}

/// "net.rvc2.tar.xz" holds "net.superblob".
void packArchive(CompiledBlob& blob, const fs::path& output, const std::vector<Json>& heads, const Progress& progress) {
    const std::string name = output.filename().string(), stem = name.substr(0, name.find('.'));
    const bool isPlain =
        !stem.empty() && std::ranges::all_of(stem, [](char letter) { return letter >= ' ' && letter <= '~'; });
    depthai::NnArchive archive{
        (isPlain ? stem : "model") + (blob.isSuperblob ? ".superblob" : ".blob"), std::move(blob.bytes), {}, heads};
    for (const std::string& input : cameraOf(blob.job).rgbInputs)
        archive.inputs.push_back({.name = input, .takesRgb = true});
    blob.bytes = writeNnArchive(std::move(archive), blob.job.snapshots.back()->graph, *compressionOf(output), progress);
    if (heads.empty())
        blob.findings.push_back(
            {.kind = "camera-head",
             .message = msg("The archive has no head, so DepthAI gives the network's outputs as they are."),
             .remedy = blob.job.options.model.compile.device == DeviceKind::Oak
                           ? Message()
                           : msg("With --for oak, the blob takes a camera's bytes, and a YOLO gets its head.")});
}

void addV2Config(OutputFiles& files, CompiledBlob& blob, const fs::path& output, const Json& head) {
    const std::vector<DataRef> inputs = networkPorts(blob.job.snapshots.back()->graph, DataUsage::Input);
    const auto picture = std::ranges::find_if(inputs, [](DataRef input) { return colourAxis(hostShape(input)) >= 0; });
    if (picture == inputs.end())
        return;
    const Shape shape = hostShape(*picture);
    const int heightAxis = colourAxis(shape) == 1 ? 2 : 1;
    const std::optional<Json> config = depthai::v2ConfigOf(head, shape[heightAxis + 1], shape[heightAxis]);
    if (!config)
        return;
    const fs::path path = fs::path(output).replace_extension(".json");
    if (std::error_code ignored; exists(path, ignored) && startOf(path).find("\"nn_config\"") == std::string::npos)
        return addWarnings(
            blob.findings,
            {warningOf("camera-config",
                       msg("DepthAI v2's JSON was not written, since {0} holds something else.", path.string()),
                       msg("Give the blob another name."))});
    files.add(path, toText(*config) + '\n');
    blob.v2Config = path;
}

} // namespace

CompiledBlob compileToFile(const Job& job, const fs::path& output, const CompileChoices& choices,
                           const Progress& progress) {
    std::error_code ignored;
    const bool isSuperblob = wantsSuperblob(job, output);
    const bool wantsV2 = job.options.model.compile.device == DeviceKind::Oak && hasSuffix(output, {"blob"}) &&
                         !is_other(output, ignored);
    require<InputError>(job.options.comparison.files.labels.empty() || wantsV2 || compressionOf(output),
                        "--labels has no effect here: the names go into an archive, or beside a .blob --for oak");
    const std::vector<Json> heads = namedHeads(job);

    CompiledBlob blob = isSuperblob && job.model.network ? compileSuperblob(job, choices, progress)
                                                         : compileJob(job, choices, progress);
    if (blob.bytes.empty())
        return blob;
    blob.isSuperblob = isSuperblob;
    if (const depthai::ByteView whole = depthai::bytesOf(cameraOf(job).superblob); isSuperblob && !whole.empty())
        blob.bytes.assign(whole.begin(), whole.end());
    if (compressionOf(output))
        packArchive(blob, output, heads, progress);
    else if (!cameraOf(job).rgbInputs.empty())
        addWarnings(blob.findings, {warningOf("camera-input", msg("The blob takes RGB, which only its archive says."),
                                              msg("Set the camera's frames to RGB."))});
    OutputFiles files;
    files.add(output, blob.bytes);
    if (wantsV2 && !heads.empty())
        addV2Config(files, blob, output, heads.front());
    files.commit();
    return blob;
}

} // namespace stagescope

#include "blob/reader.h"
#include "core/file_kind.h"
#include "core/files.h"
#include "depthai/nn_archive.h"
#include "depthai/superblob.h"
#include "driver/camera/camera_model.h"
#include "driver/extensions.h"

namespace stagescope {
namespace {

using namespace depthai;

/// A blob holds its mean and scale, whatever the config repeats of them. An ONNX file does not.
void takeSteps(UnpackedFile& file, const std::vector<ArchiveInput>& inputs) {
    ModelOptions& options = file.options;
    for (const ArchiveInput& input : inputs) {
        if (!input.mean.empty() && !options.means.contains(""))
            options.means.emplace(input.name, input.mean);
        if (!input.scale.empty() && !options.scales.contains(""))
            options.scales.emplace(input.name, input.scale);
    }
    // A camera gives BGR unless it is told otherwise, and a bare blob cannot tell it.
    if (options.compile.device == DeviceKind::Oak && file.camera.rgbInputs.size() == inputs.size() && !inputs.empty())
        options.reverseChannels = true;
    if (options.reverseChannels)
        file.camera.rgbInputs.clear();
}

void takeFromArchive(UnpackedFile& file, const Progress& progress) {
    const NnArchive archive = readNnArchive(bytesOf(file.model), progress);
    file.model = fileOf(archive.model);
    file.path += '/' + archive.modelPath;
    file.camera.isFromArchive = true;
    file.camera.heads = archive.heads;
    for (const ArchiveInput& input : archive.inputs)
        if (input.takesRgb)
            file.camera.rgbInputs.insert(input.name);
    if (looksLikeBlob(archive.model) || looksLikeSuperblob(archive.model))
        return;
    require<InputError>(hasSuffix(file.path, {"onnx"}),
                        "its model {0} is not a blob, a superblob or an ONNX file; an archive for a Myriad X is "
                        "called one for RVC2",
                        archive.modelPath);
    takeSteps(file, archive.inputs);
}

} // namespace

bool isPacked(const std::filesystem::path& file) {
    const std::string start = startOf(file);
    return !looksLikeBlob(bytesOf(start)) && (looksLikeSuperblob(bytesOf(start)) || looksLikeTar(bytesOf(start)));
}

UnpackedFile unpackFile(const ModelOptions& options, const Progress& progress) {
    UnpackedFile file{readFile(options.file), options.file, options};
    try {
        if (!looksLikeBlob(bytesOf(file.model)) && !looksLikeSuperblob(bytesOf(file.model)))
            takeFromArchive(file, progress);
        if (looksLikeSuperblob(bytesOf(file.model))) {
            file.camera.superblob = file.model;
            file.model = fileOf(blobInSuperblob(bytesOf(file.model), options.compile.shaves.value_or(kBaseShaves)));
        }
    } catch (const InputError& error) {
        throw InputError(msg("{0}: {1}", options.file.string(), error.message()));
    }
    return file;
}

} // namespace stagescope

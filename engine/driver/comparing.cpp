#include "driver/comparing.h"

#include "analysis/tasks/labels.h"
#include "core/npy.h"
#include "driver/camera/camera_model.h"
#include "driver/capturing.h"
#include "driver/extensions.h"
#include "driver/inputs.h"
#include "driver/text_file.h"

namespace stagescope {
namespace {

NamedTensors readTensors(const std::filesystem::path& file) {
    NamedTensors tensors = readNpz(file);
    require<InputError>(!tensors.empty(), "{0} holds no arrays", file.string());
    return tensors;
}

/// The samples of a folder are named by their paths in it.
void addGroundTruth(std::vector<Sample>& samples, const std::filesystem::path& folder,
                    const std::filesystem::path& labels) {
    require<InputError>(!folder.empty() || labels.empty(), "--truth needs a folder of pictures as --input");
    if (folder.empty())
        return;
    std::vector<std::filesystem::path> files;
    for (const Sample& sample : samples)
        files.push_back(folder / sample.name);
    std::vector<GroundTruth> truths = groundTruthOf(files, folder, labels);
    for (std::size_t index = 0; index < samples.size(); ++index)
        samples[index].truth = std::move(truths[index]);
}

} // namespace

std::vector<std::string> readLabels(const std::filesystem::path& file) {
    std::vector<std::string> labels = parseLabels(readText(file));
    require<InputError>(!labels.empty(),
                        "{0} is not a file of labels, which is plain text with the name of one class on each line",
                        file.string());
    return labels;
}

CompareRequest compareRequestOf(const Job& job) {
    const ComparisonOptions& options = job.options.comparison;
    CompareRequest request{.tolerances = options.tolerances,
                           .accumulation = options.accumulation,
                           .arithmetic = options.arithmetic,
                           .translate = extensions().translate};
    if (!options.files.expected.empty())
        request.expected = readTensors(options.files.expected);
    if (!options.files.observed.empty())
        request.observed = readTensors(options.files.observed);
    if (const auto& camera = job.model.camera; camera && camera->cutTail)
        request.cutTail = {camera, &*camera->cutTail};
    else if (camera && camera->isFromArchive && !camera->heads.empty())
        request.labels = depthai::classNamesOf(camera->heads.front());
    if (!options.files.labels.empty())
        request.labels = readLabels(options.files.labels);
    request.samples = makeSamples(job.model, inputOptionsOf(job.options));
    addGroundTruth(request.samples, folderAmong(job.model, job.options.inputs), options.files.truth);
    return request;
}

Comparison compareJob(const Job& job, const Progress& progress, const DeviceHooks& hooks) {
    const TargetOptions& target = job.options.target;
    require<InputError>(target.name != "reference",
                        "the reference is what a target is compared with: compare --on simulator or usb");
    const std::filesystem::path& captured = job.options.comparison.files.captured;
    require<InputError>(captured.empty() || !isDevice(target),
                        "a capture stands in for a device, so the two cannot be compared at once");
    const std::unique_ptr<Target> device = isDevice(target)   ? makeTarget(target, hooks)
                                           : captured.empty() ? nullptr
                                                              : makeCapturedCamera(captured);
    CompareRequest request = compareRequestOf(job);
    request.device = device.get();
    Comparison comparison = compare(job.subject(), request, progress);
    if (const std::optional<Message> skipped = skippedFiles(job.model, job.options.inputs))
        comparison.notes.insert(comparison.notes.begin(), *skipped);
    for (const Finding& note : job.model.camera ? job.model.camera->notes : std::vector<Finding>())
        comparison.notes.push_back(note.message);
    return comparison;
}

} // namespace stagescope

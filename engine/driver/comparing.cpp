#include "driver/comparing.h"

#include "core/npy.h"
#include "core/text.h"
#include "driver/inputs.h"
#include "driver/text_file.h"

namespace stagescope {
namespace {

/// A blank line within the file is a class without a name.
std::vector<std::string> readLabels(const std::filesystem::path& file) {
    const std::string text = readText(file);
    const std::string_view content = trimmed(text);
    require<InputError>(
        !content.empty() && text.find('\0') == std::string::npos && content[0] != '[' && content[0] != '{',
        "{0} is not a file of labels, which is plain text with the name of one class on each line", file.string());
    std::vector<std::string> labels = splitList(text, '\n');
    while (labels.back().empty())
        labels.pop_back();
    return labels;
}

NamedTensors readTensors(const std::filesystem::path& file) {
    NamedTensors tensors = readNpz(file);
    require<InputError>(!tensors.empty(), "{0} holds no arrays", file.string());
    return tensors;
}

} // namespace

CompareRequest compareRequestOf(const Job& job) {
    const ComparisonOptions& options = job.options.comparison;
    CompareRequest request{.tolerances = options.tolerances, .accumulation = options.accumulation};
    if (!options.files.expected.empty())
        request.expected = readTensors(options.files.expected);
    if (!options.files.observed.empty())
        request.observed = readTensors(options.files.observed);
    if (!options.files.labels.empty())
        request.labels = readLabels(options.files.labels);
    request.samples = makeSamples(job.model, job.options.inputs);
    return request;
}

Comparison compareJob(const Job& job, const Progress& progress, const DeviceHooks& hooks) {
    const TargetOptions& target = job.options.target;
    require<InputError>(target.name != "reference",
                        "the reference is what a target is compared with: compare --on simulator or usb");
    const std::unique_ptr<Target> device = isDevice(target) ? makeTarget(target, hooks) : nullptr;
    CompareRequest request = compareRequestOf(job);
    request.device = device.get();
    return compare(job.subject(), request, progress);
}

} // namespace stagescope

#include "driver/checking.h"

#include "analysis/input_range.h"
#include "driver/camera/camera_model.h"
#include "driver/inputs.h"
#include "driver/optimizing.h"
#include "network/network.h"

#include <algorithm>

namespace stagescope {

std::vector<Finding> checkJob(const Job& job, const Comparison* comparison, const Progress& progress) {
    std::map<StageId, double> milliseconds;
    if (comparison != nullptr)
        for (const StageComparison& row : comparison->stages)
            if (row.milliseconds)
                milliseconds[row.stage] = *row.milliseconds;
    std::vector<Finding> findings = findingsOf(job.snapshots, milliseconds);
    addWarnings(findings,
                comparison != nullptr ? comparison->findings : inputFindings(job.model, job.options.inputs, progress));
    addWarnings(findings, job.model.rangeFindings);
    addWarnings(findings, optimizationNotes(job));
    if (const std::optional<Finding> fit = cameraFitOf(job))
        addWarnings(findings, {*fit});
    if (job.model.camera)
        addWarnings(findings, job.model.camera->notes);
    for (const std::string& name : job.unknownLayers)
        addWarnings(findings, {{.severity = Severity::Warning,
                                .kind = "unknown-layer",
                                .message = msg("MYRIAD_HW_BLACK_LIST names {0}, but there is no such layer.", name),
                                .remedy = msg("Correct the name, or take it off the list.")}});
    std::ranges::stable_sort(findings, {}, &Finding::severity);
    return mergedByCause(std::move(findings));
}

std::vector<Finding> inputFindings(const Model& model, const InputOptions& options, const Progress& progress) {
    const bool takesBytes = std::ranges::count(model.inputs, Precision::U8, &ModelInput::precision) > 0;
    if (!model.network || !model.network->hasWeights || (!options.isGiven() && !takesBytes))
        return {};
    std::vector<Finding> findings =
        inputRangeFindings(*model.network, makeSamples(model, options).front().load(), progress);
    if (const std::optional<Message> skipped = skippedFiles(model, options))
        findings.push_back({.severity = Severity::Warning, .kind = "skipped-files", .message = *skipped});
    return findings;
}

bool hasErrors(const std::vector<Finding>& findings) {
    return std::ranges::count(findings, Severity::Error, &Finding::severity) > 0;
}

void addWarnings(std::vector<Finding>& findings, const std::vector<Finding>& warnings) {
    const auto isError = [](const Finding& finding) { return finding.severity == Severity::Error; };
    findings.insert(std::ranges::find_if_not(findings, isError), warnings.begin(), warnings.end());
}

} // namespace stagescope

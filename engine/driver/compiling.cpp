#include "driver/compiling.h"

#include "analysis/hangs.h"
#include "analysis/hazards.h"
#include "analysis/memory_fit.h"
#include "analysis/range_fitting.h"
#include "analysis/verification.h"
#include "blob/stamp.h"
#include "blob/writer.h"
#include "compiler/passes/passes.h"
#include "driver/camera/camera_model.h"
#include "driver/checking.h"
#include "driver/inputs.h"
#include "driver/optimizing.h"
#include "driver/remedies.h"
#include "driver/small_case.h"

#include <algorithm>

namespace stagescope {
namespace {

/// Leaves the job rescaled if its tensors would overflow or vanish on the user's inputs, and says what there is to say.
std::vector<Finding> keepInRange(Job& job, const Progress& progress) {
    if (!job.options.inputs.isGiven())
        return job.model.rangeFindings;
    const std::vector<Sample> samples = makeSamples(job.model, job.options.inputs);
    const auto fitted = [&] {
        const ComparisonOptions& simulation = job.options.comparison;
        return fitRanges(job.subject(), job.options.model.compile, samples, progress, simulation.accumulation,
                         simulation.arithmetic);
    };
    RangeFit fit = fitted();
    if (job.options.model.rescaledUnasked) {
        if (fit.findings.empty())
            return job.model.rangeFindings;
        // The made-up picture was a poor guide.
        job = withoutUnaskedRescaling(job);
        runPasses(job, progress);
        fit = fitted();
    }
    if (fit.ranges) {
        job.options.model.compile.rescale = std::move(fit.ranges);
        job.snapshots = std::move(fit.snapshots);
    }
    return fit.findings;
}

void verify(CompiledBlob& blob, const CompileChoices& choices, const Progress& progress) {
    Job checked = blob.job;
    std::vector<std::byte> unbiased;
    // This pass biases the weights on purpose, against a loss that FP32 does not have.
    if (checked.model.network &&
        std::ranges::count(checked.snapshots, passes::offsetTruncation.name, &Snapshot::pass) > 0) {
        checked.options.model.compile.skippedPasses.emplace(passes::offsetTruncation.name);
        runPasses(checked, progress);
        unbiased = writeBlob(checked.snapshots.back()->graph, progress);
    }
    std::optional<Finding> wrong = verifyBlob(checked.subject(), unbiased.empty() ? blob.bytes : unbiased, progress);
    if (!wrong)
        return;
    if (wrong->severity == Severity::Error && blob.job.options.model.compile.asIntel) {
        wrong->severity = Severity::Warning;
        wrong->remedies.candidates = {edits::LeaveOutAsIntel{}};
    } else if (choices.caseParent && wrong->remedy.empty()) {
        try {
            blob.smallCase = saveSmallCase(checked, wrong->layer, *choices.caseParent, progress);
            wrong->remedy = msg("This is a fault of the compiler. Please report it with the folder {0}, which holds a "
                                "case that shows it, with the weights of the layers in it.",
                                blob.smallCase.string());
        } catch (const InputError& error) {
            wrong->remedy =
                msg("This is a fault of the compiler. A case for a report could not be saved: {0}", error.message());
        }
    }
    blob.findings.insert(blob.findings.begin(), *wrong);
}

CompiledBlob checkedBlob(Job job, const CompileChoices& choices, const Progress& progress) {
    runPasses(job, progress);
    if (job.failed())
        return {.job = job, .findings = findingsOf(job.snapshots)};
    // What does not fit the device is not worth running.
    if (std::vector<Finding> findings = findingsOnProgram(job.snapshots); hasErrors(findings))
        return {.job = job, .findings = findings};

    const std::vector<Finding> ranges = keepInRange(job, progress);
    CompiledBlob blob{.job = job, .findings = findingsOnProgram(job.snapshots)};
    addWarnings(blob.findings, inputFindings(job.model, job.options.inputs, progress));
    addWarnings(blob.findings, ranges);
    addWarnings(blob.findings, optimizationNotes(job));
    if (job.model.camera)
        addWarnings(blob.findings, job.model.camera->notes);
    if (const std::optional<Finding> fit = cameraFitOf(job); fit && fit->severity == Severity::Warning)
        addWarnings(blob.findings, {*fit});
    if (!hasErrors(blob.findings)) {
        progress.report(-1, msg("Writing the blob"));
        blob.bytes = writeBlob(job.snapshots.back()->graph, progress);
        if (choices.verifies)
            verify(blob, choices, progress);
    }
    std::ranges::stable_sort(blob.findings, {}, &Finding::severity);
    if (hasErrors(blob.findings))
        blob.bytes.clear();
    else if (choices.depthAi)
        blob.bytes = stampedForDepthAi(std::move(blob.bytes));
    return blob;
}

} // namespace

std::vector<Finding> findingsOnProgram(const Snapshots& snapshots) {
    std::vector<Finding> findings = hazardsOf(snapshots);
    addWarnings(findings, hangsOf(*snapshots.back()));
    std::ranges::move(correctionsOf(snapshots), std::back_inserter(findings));
    if (const std::optional<Finding> size = tooLarge(*snapshots.back()))
        findings.insert(findings.begin(), *size);
    return findings;
}

CompiledBlob compileJob(Job job, const CompileChoices& choices, const Progress& progress) {
    CompiledBlob blob = checkedBlob(std::move(job), choices, progress);
    blob.findings = mergedByCause(std::move(blob.findings));
    tryRemedies(blob.job, blob.findings, progress);
    return blob;
}

Message describeBlob(const CompiledBlob& blob, const std::string& output) {
    if (blob.isSuperblob)
        return msg("Wrote {0}: {1}, for 1 to 16 SHAVEs.", output, counted("{0} byte", "{0} bytes", blob.bytes.size()));
    const Resources& resources = blob.job.snapshots.back()->graph.info().resources;
    return msg("Wrote {0}: {1}, for {2} and {3}.", output, counted("{0} byte", "{0} bytes", blob.bytes.size()),
               counted("{0} SHAVE", "{0} SHAVEs", resources.shaves),
               counted("{0} CMX slice", "{0} CMX slices", resources.cmxSlices));
}

} // namespace stagescope

#include "driver/compiling.h"

#include "analysis/hangs.h"
#include "analysis/hazards.h"
#include "analysis/memory_fit.h"
#include "analysis/range_fitting.h"
#include "blob/stamp.h"
#include "blob/writer.h"
#include "driver/checking.h"
#include "driver/inputs.h"

namespace stagescope {
namespace {

/// Leaves the job rescaled if its tensors would overflow or vanish, and says what there is to say of them.
std::vector<Finding> keepInRange(Job& job, const Progress& progress) {
    const bool hasInput = !job.options.inputs.sources.empty();
    RangeFit fit = fitRanges(job.subject(), job.options.model.compile,
                             hasInput ? makeSamples(job.model, job.options.inputs) : std::vector<Sample>(), progress);
    if (fit.ranges) {
        job.options.model.compile.rescale = std::move(fit.ranges);
        job.snapshots = std::move(fit.snapshots);
    }
    return fit.findings;
}

} // namespace

CompiledBlob compileJob(Job job, const CompileChoices& choices, const Progress& progress) {
    runPasses(job, progress);
    CompiledBlob blob{job};
    if (job.failed()) {
        blob.findings = findingsOf(job.snapshots);
        return blob;
    }
    blob.findings = hazardsOf(job.snapshots);
    addWarnings(blob.findings, hangsOf(*job.snapshots.back()));
    if (const std::optional<Finding> size = tooLarge(*job.snapshots.back()))
        blob.findings.insert(blob.findings.begin(), *size);
    if (hasErrors(blob.findings))
        return blob;
    addWarnings(blob.findings, inputFindings(job.model, job.options.inputs, progress));
    std::ranges::move(keepInRange(blob.job, progress), std::back_inserter(blob.findings));
    std::ranges::stable_sort(blob.findings, {}, &Finding::severity);
    if (hasErrors(blob.findings))
        return blob;
    blob.bytes = writeBlob(blob.job.snapshots.back()->graph);
    if (choices.depthAi)
        blob.bytes = stampedForDepthAi(std::move(blob.bytes));
    return blob;
}

Message describeBlob(const CompiledBlob& blob, const std::string& output) {
    const Resources& resources = blob.job.snapshots.back()->graph.info().resources;
    return msg("Wrote {0}: {1}, for {2} and {3}.", output, counted("{0} byte", "{0} bytes", blob.bytes.size()),
               counted("{0} SHAVE", "{0} SHAVEs", resources.shaves),
               counted("{0} CMX slice", "{0} CMX slices", resources.cmxSlices));
}

} // namespace stagescope

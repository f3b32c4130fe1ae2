#include "driver/opening.h"

#include "driver/optimizing.h"
#include "driver/option_effects.h"
#include "driver/remedies.h"

namespace stagescope {

Job openAsGiven(const Options& options, const GivenOptions& given, Purpose purpose, const Progress& progress) {
    if (purpose == Purpose::Structure)
        expectEffectWithoutRunning(given, options);
    expectEffectOfInputsAndTarget(given, options);
    if (isBlob(options.model.file))
        expectEffectOnCompiled(given, options);
    Job job = openJob(options, purpose == Purpose::Values ? Weights::Needed : Weights::Optional, progress);
    expectEffectOnModel(given, options, job.model);
    if (given.contains("set") || given.contains("config"))
        expectLayersKnown(job);
    if (given.contains("choose"))
        expectChoicesTaken(job);
    return job;
}

std::vector<Finding> errorsOf(const Job& job, const Progress& progress) {
    std::vector<Finding> errors = mergedByCause(findingsOf(job.snapshots));
    std::erase_if(errors, [](const Finding& finding) { return finding.severity != Severity::Error; });
    tryRemedies(job, errors, progress);
    return errors;
}

} // namespace stagescope

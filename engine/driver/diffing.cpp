#include "driver/diffing.h"

#include "driver/blob_match.h"
#include "driver/json.h"

#include <utility>

namespace stagescope {
namespace {

std::optional<Job> openIfCompiled(const std::filesystem::path& file) {
    try {
        Job job = openJob({{file}});
        return job.model.network ? std::nullopt : std::optional(std::move(job));
    } catch (const InputError&) {
        return std::nullopt;
    }
}

Job openSide(Options options, const Progress& progress) {
    options.model.ir.clear();
    try {
        return openJob(options, Weights::Optional, progress);
    } catch (const InputError&) {
        if (std::optional<Job> compiled = openIfCompiled(options.model.file))
            return std::move(*compiled);
        throw;
    }
}

Job compiledAsIntel(const Job& job, const Progress& progress) {
    Options options = job.options;
    options.model.compile.asIntel = true;
    Job theirs = withOptions(job, options, progress);
    runPasses(theirs, progress);
    return theirs;
}

/// Says with which options the network comes nearest to the blob.
Message compileLike(Job& blob, Job& network, const Progress& progress) {
    ModelOptions both = network.options.model;
    both.ir = std::exchange(both.file, blob.options.model.file);
    BlobMatch match = matchBlob(both, progress);
    blob.snapshots = std::move(match.blob);
    network.snapshots = std::move(match.compiled);
    network.options.model = match.nearest;
    return match.outcome;
}

/// Dumps are mostly Intel's, so they are held against its way if that keeps up with them for longer.
void tryAsIntel(JobDifference& difference, Job JobDifference::*network, const Progress& progress) {
    if (!difference.divergence.parting || (difference.*network).options.model.compile.asIntel)
        return;
    JobDifference theirs = difference;
    theirs.*network = compiledAsIntel(difference.*network, progress);
    if ((theirs.*network).failed())
        return;
    theirs.divergence = divergenceOf(theirs.left.snapshots, theirs.right.snapshots, progress);
    const auto dumpsMatched = [&](const Divergence& divergence) {
        const PassPair& pass = divergence.passes[*divergence.parting];
        return network == &JobDifference::left ? pass.right : pass.left;
    };
    if (theirs.divergence.parting && dumpsMatched(theirs.divergence) <= dumpsMatched(difference.divergence))
        return;
    std::vector<Message>& summary = theirs.divergence.summary;
    summary.insert(summary.begin(), msg("The network comes nearer to the dumps with --as-intel, so that was added."));
    difference = std::move(theirs);
}

Json toJson(const StagePair& pair, const JobDifference& difference) {
    const StageRef left = difference.leftAtParting().stage(pair.left);
    const StageRef right = difference.rightAtParting().stage(pair.right);
    const StageRef either = left && (!right || right.layer().empty() || !left.layer().empty()) ? left : right;
    Json differences = Json::array();
    for (const Difference& each : pair.differences)
        differences.push_back({{"kind", each.kind}, {"message", each.text.text()}});
    return {{"name", left ? Json(left->name) : Json()},
            {"other_name", right ? Json(right->name) : Json()},
            {"type", either.typeName()},
            {"layer", orNull(either.layer())},
            {"differences", differences}};
}

} // namespace

JobDifference diffFiles(const Options& left, const Options& right, const Progress& progress) {
    JobDifference result{openSide(left, progress), openSide(right, progress)};
    const Model &first = result.left.model, &second = result.right.model;
    Message outcome;
    if (first.blob && second.network) {
        outcome = compileLike(result.left, result.right, progress);
    } else if (second.blob && first.network) {
        outcome = compileLike(result.right, result.left, progress);
    } else {
        runPasses(result.left, progress);
        runPasses(result.right, progress);
    }
    result.divergence = divergenceOf(result.left.snapshots, result.right.snapshots, progress);
    if (!outcome.empty())
        result.divergence.summary.insert(result.divergence.summary.begin(), outcome);
    if (first.network && !second.recorded.empty())
        tryAsIntel(result, &JobDifference::left, progress);
    else if (second.network && !first.recorded.empty())
        tryAsIntel(result, &JobDifference::right, progress);
    return result;
}

Json toJson(const JobDifference& difference) {
    const Divergence& divergence = difference.divergence;
    const bool parts = divergence.parting.has_value();
    Json stages = Json::array(), summary = Json::array();
    for (const StagePair& pair : divergence.atParting.stages)
        if (parts && !pair.differences.empty())
            stages.push_back(toJson(pair, difference));
    for (const Message& sentence : divergence.summary)
        summary.push_back(sentence.text());
    const StagePair* first = divergence.atParting.first();
    return {{"verdict", parts ? "differs" : "match"},
            {"likeness", toString(divergence.atEnd.likeness)},
            {"weight_error", orNull(divergence.atEnd.weightError)},
            {"first_pass", parts ? Json(divergence.passes[*divergence.parting].name) : Json()},
            {"first_stage", parts && first != nullptr ? toJson(*first, difference) : Json()},
            {"stages", stages},
            {"summary", summary}};
}

bool differsAsIntel(Job job, const Progress& progress) {
    if (!job.model.network || job.options.model.compile.asIntel)
        return false;
    runPasses(job, progress);
    const Job theirs = compiledAsIntel(job, progress);
    if (job.failed() || theirs.failed())
        return job.failed() != theirs.failed();
    return differenceOf(job.snapshots.back()->graph, theirs.snapshots.back()->graph).likeness != Resemblance::Same;
}

} // namespace stagescope

#include "driver/camera/superblobs.h"

#include "analysis/ties.h"
#include "analysis/trace.h"
#include "blob/reader.h"
#include "blob/stamp.h"
#include "blob/writer.h"
#include "compiler/other_resources.h"
#include "depthai/bsdiff.h"
#include "depthai/superblob.h"
#include "driver/checking.h"
#include "driver/inputs.h"

namespace stagescope {
namespace {

using namespace depthai;

/// It keeps the ranges that the job is rescaled by, and the passes that no number of SHAVEs changes.
Job withShaves(Job job, int shaves) {
    CompileOptions& options = job.options.model.compile;
    options.shaves = options.cmxSlices = shaves;
    options.streams = 1;
    job.snapshots = snapshotsFor(options.resources(), std::move(job.snapshots));
    return job;
}

/// What a blob gives in FP32, and what goes into its decisions, since a detector may find nothing in a made-up input.
std::vector<Tensor> resultsOf(const Tensor& blob, const NamedTensors& inputs, const Progress& progress) {
    std::vector<Tensor> results;
    const auto keep = [&](const KernelCall& call, int /*item*/) {
        for (std::size_t port = 0; port < call.inputs.size() && makesDecisions(call.stage); ++port)
            if (call.inputs[port])
                results.push_back(call.inputs[port].load());
    };
    const Graph graph = readBlob(blob, "blob", progress);
    for (const auto& output : simulate(graph, inputs, {.afterStage = keep, .storage = Storage::Widened}, progress))
        results.push_back(output.second);
    return results;
}

struct Variant {
    /// Empty if there is no blob.
    Bytes patch;
    std::vector<Finding> findings;
    std::filesystem::path smallCase;
    /// Compiling failed, or the blob is too large.
    std::optional<Message> refusal;
};

/// Compiles the other numbers of SHAVEs. The base has been held against the reference, so it is enough that they agree
/// with the base; one that does not gets the whole check.
class VariantCompiler {
public:
    VariantCompiler(const CompiledBlob& base, const CompileChoices& choices)
        : base_(base), choices_(choices), inputs_(choices.verifies ? makeInputs(base.job.model, {}) : NamedTensors()) {}

    /// Studies the base, once. One thread can do this while another starts on a variant.
    void prepare(const Progress& progress) {
        const std::scoped_lock lock(mutex_);
        if (differ_)
            return;
        if (choices_.verifies)
            trusted_ = resultsOrNone(fileOf(base_.bytes), progress);
        differ_.emplace(base_.bytes);
    }

    Variant compile(int shaves, const Progress& progress) {
        Job job = withShaves(base_.job, shaves);
        runPasses(job, progress);
        if (job.failed())
            return {.refusal = job.snapshots.back()->failure};
        CompiledBlob blob{.findings = findingsOnProgram(job.snapshots)};
        if (hasErrors(blob.findings))
            return {.refusal = blob.findings.front().message};
        const auto bytes = std::make_shared<Bytes>(writeBlob(job.snapshots.back()->graph, progress));
        if (choices_.depthAi)
            *bytes = stampedForDepthAi(std::move(*bytes));
        prepare(progress);
        if (choices_.verifies && !agreesWithBase(fileOf(bytes), progress)) {
            job.options.inputs = {};
            blob = compileJob(job, choices_, progress);
            *bytes = std::move(blob.bytes);
        }
        return {bytes->empty() ? Bytes() : differ_->patchTo(*bytes), blob.findings, blob.smallCase};
    }

private:
    std::vector<Tensor> resultsOrNone(const Tensor& blob, const Progress& progress) const {
        try {
            return resultsOf(blob, inputs_, progress);
        } catch (const CompileError&) {
            return {}; // the whole check says why
        } catch (const InputError&) {
            return {};
        }
    }

    bool agreesWithBase(const Tensor& blob, const Progress& progress) const {
        // Both have the same FP16 weights, so only the order of their sums differs.
        constexpr double kMostError = 1e-3;
        return !trusted_.empty() &&
               std::ranges::equal(resultsOrNone(blob, progress), trusted_, [](const Tensor& one, const Tensor& other) {
                   return one.size() == other.size() && measure(one, other).error <= kMostError;
               });
    }

    const CompiledBlob& base_;
    const CompileChoices& choices_;
    NamedTensors inputs_;
    std::mutex mutex_;
    std::optional<Differ> differ_;
    std::vector<Tensor> trusted_;
};

using Variants = std::array<Variant, kMostShaves>;

Variants compileVariants(const CompiledBlob& base, const CompileChoices& choices, const Progress& progress) {
    VariantCompiler compiler(base, choices);
    Variants variants;
    forEachShaveCount(kMostShaves, progress, [&](int turn, const Progress& quiet) {
        // The base, which all others need, swaps its turn with the first.
        if (turn == 1)
            return compiler.prepare(quiet);
        const int shaves = turn == kBaseShaves ? 1 : turn;
        variants.at(shaves - 1) = compiler.compile(shaves, quiet);
    });
    return variants;
}

/// A blob for fewer SHAVEs fits wherever the wanted one would, so those are tried first.
int standInFor(int shaves, const Variants& variants) {
    for (int fewer = shaves; fewer >= 1; --fewer)
        if (!variants.at(fewer - 1).refusal)
            return fewer;
    while (variants.at(shaves - 1).refusal)
        ++shaves;
    return shaves;
}

void addNewFindings(CompiledBlob& blob, const Variant& variant, int shaves) {
    for (Finding finding : variant.findings) {
        const auto isSame = [&](const Finding& known) {
            return known.kind == finding.kind && known.severity == finding.severity;
        };
        if (finding.severity == Severity::Note || finding.kind == "camera-fit" ||
            std::ranges::any_of(blob.findings, isSame))
            continue;
        finding.message = counted("for {0} SHAVE: {1}", "for {0} SHAVEs: {1}", shaves, finding.message);
        finding.stages.clear();
        blob.findings.push_back(std::move(finding));
    }
    if (blob.smallCase.empty())
        blob.smallCase = variant.smallCase;
}

} // namespace

CompiledBlob compileSuperblob(const Job& job, const CompileChoices& choices, const Progress& progress) {
    constexpr double kBaseShare = 0.2;
    CompiledBlob blob = compileJob(withShaves(job, kBaseShaves), choices, partOf(progress, 0, kBaseShare));
    if (blob.bytes.empty())
        return blob;
    const Variants variants = compileVariants(blob, choices, partOf(progress, kBaseShare, 1));
    Patches patches;
    for (int shaves = 1; shaves <= kMostShaves; ++shaves) {
        const Variant& variant = variants.at(shaves - 1);
        const int standIn = standInFor(shaves, variants);
        patches.at(shaves - 1) = variants.at(standIn - 1).patch;
        addNewFindings(blob, variant, shaves);
        if (variant.refusal)
            blob.findings.push_back(
                {.severity = Severity::Warning,
                 .kind = "superblob-gap",
                 .message = counted("there is no blob for {0} SHAVE, so the one for {1} stands in: {2}",
                                    "there is no blob for {0} SHAVEs, so the one for {1} stands in: {2}", shaves,
                                    standIn, *variant.refusal)});
    }
    std::ranges::stable_sort(blob.findings, {}, &Finding::severity);
    blob.bytes = hasErrors(blob.findings) ? Bytes() : writeSuperblob(blob.bytes, patches);
    return blob;
}

} // namespace stagescope

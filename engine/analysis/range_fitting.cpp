#include "analysis/range_fitting.h"

#include "analysis/made_up_inputs.h"
#include "compiler/scaling/plan.h"
#include "core/half.h"
#include "exec/packets.h"
#include "network/surgery.h"

#include <algorithm>
#include <random>

namespace stagescope {
namespace {

std::vector<Sample> madeUpSamples(const Graph& graph) {
    NamedTensors inputs;
    std::mt19937 random(1);
    for (const DataRef port : networkPorts(graph, DataUsage::Input)) {
        if (port->desc.type != Precision::U8)
            return {};
        const Shape shape = hostShape(port);
        Tensor& values = inputs[port->name];
        if (colourAxis(shape) >= 0) {
            values = madeUpPicture(shape, 0, 255, 1);
            continue;
        }
        values = Tensor(Precision::U8, shape);
        std::ranges::generate(values.values<std::uint8_t>(), [&] { return static_cast<std::uint8_t>(random()); });
    }
    return {{.name = "made-up picture", .load = [inputs] { return inputs; }, .isRandom = true, .isPicture = true}};
}

/// Whether anything is near enough to the ends of FP16's range to be worth a comparison.
bool isAtRisk(const Graph& lowered, const TensorRanges& ranges) {
    const scaling::Plan plan = scaling::planRescaling(lowered, ranges);
    return !plan.factors.empty() || !plan.obstacles.empty() ||
           std::ranges::any_of(lowered.stages(), [&](StageRef stage) { return plan.mayOverflowScaled(stage); });
}

using Snapshots = std::vector<std::shared_ptr<const Snapshot>>;

/// A network that is rescaled gets no shape edges, and so has other tensors to measure.
Snapshots loweredForRescaling(const Subject& compiled, CompileOptions options, const Progress& progress) {
    options.rescale.emplace();
    Compilation compilation(compiled.network, options);
    compilation.runTo(compilation.passIndex(kPassBeforeRescaling), progress);
    return compilation.snapshots();
}

struct Trial {
    Subject subject;
    Comparison comparison;
    /// Those with which it was rescaled unasked.
    std::optional<TensorRanges> ranges;

    bool matches() const { return comparison.verdict == Verdict::Match; }
    bool blames(Blame cause) const { return comparison.firstBad && comparison.firstBad->cause == cause; }
    bool leavesTheRange() const { return blames(Blame::Overflow) || blames(Blame::Underflow); }
    bool overflows() const {
        return std::ranges::any_of(comparison.stages, [](const StageComparison& row) {
            return row.simulator.infinities > 0 && row.simulator.trustedPeak() > kHalfMax;
        });
    }
};

Finding noteOf(const Trial& plain) {
    Finding note{.severity = Severity::Note, .kind = "rescaled", .pass = "rescale"};
    if (const auto& bad = plain.comparison.firstBad) {
        note.layer = bad->layer;
        note.message =
            msg("tensors were rescaled by powers of two, since the result would be wrong: {0}", bad->explanation);
    } else {
        note.message = msg("tensors were rescaled by powers of two, since some would pass FP16's limit of 65504");
    }
    return note;
}

Finding complaintOf(const Trial& trial, Severity severity, bool isMadeUp) {
    const FirstBad& bad = *trial.comparison.firstBad;
    const std::vector<Finding> obstacles = rescalingObstacles(trial.subject.snapshots);
    const auto own = std::ranges::find(obstacles, bad.layer, &Finding::layer);
    Finding finding = own != obstacles.end() ? *own
                      : !obstacles.empty()   ? obstacles.front()
                                             : Finding{.kind = std::string(toString(bad.cause)),
                                                       .layer = bad.layer,
                                                       .message = bad.explanation,
                                                       .remedy = bad.remedy,
                                                       .stages = {bad.stage},
                                                       .pass = trial.subject.snapshots.back()->pass};
    finding.severity = severity;
    finding.message =
        isMadeUp ? msg("on a made-up picture the result goes wrong at stage {0}: {1}", bad.name, finding.message)
                 : msg("on {0} the result goes wrong at stage {1}: {2}", bad.sample, bad.name, finding.message);
    return finding;
}

} // namespace

bool mayLeaveRange(const Graph& lowered, const Progress& progress) {
    const std::vector<Sample> samples = madeUpSamples(lowered);
    return !samples.empty() && isAtRisk(lowered, measureRanges(lowered, samples, progress));
}

RangeFit fitRanges(const Subject& compiled, const CompileOptions& options, std::vector<Sample> samples,
                   const Progress& progress, Accumulation accumulation, Arithmetic arithmetic) {
    const auto lowered = std::ranges::find(compiled.snapshots, kPassBeforeRescaling, &Snapshot::pass);
    if (!compiled.network || lowered == compiled.snapshots.end())
        return {};
    std::erase_if(samples, [](const Sample& sample) { return sample.isRandom; });
    const bool isMadeUp = samples.empty();
    if (isMadeUp)
        samples = madeUpSamples((*lowered)->graph);
    if (samples.empty())
        return {};

    const auto trialOf = [&](const Subject& subject) {
        return Trial{
            subject,
            compare(subject, {.samples = samples, .accumulation = accumulation, .arithmetic = arithmetic}, progress)};
    };
    const Trial plain = trialOf(compiled);
    if (plain.matches() && !plain.overflows())
        return {};
    // A difference that has another cause is none of the range's business, unless rescaling happens to cure it.
    Trial last = plain;
    if (!options.asIntel && !options.rescale) {
        const Snapshots start = (*lowered)->graph.isDynamic() ? loweredForRescaling(compiled, options, progress)
                                                              : Snapshots(compiled.snapshots.begin(), lowered + 1);
        const TensorRanges ranges =
            start.back()->failure ? TensorRanges() : measureRanges(start.back()->graph, samples, progress);
        std::vector attempts{scaling::withoutSums(ranges)};
        if (!plain.matches() && attempts.front() != ranges)
            attempts.push_back(ranges);
        for (const TensorRanges& attempt : attempts) {
            CompileOptions rescaling = options;
            rescaling.rescale = attempt;
            Compilation compilation(compiled.network, rescaling);
            compilation.reuse(start);
            if (compilation.runAll(progress)->failure)
                break;
            last = trialOf({compiled.network, compilation.snapshots()});
            last.ranges = attempt;
            if (last.matches() && (!plain.matches() || !last.overflows()))
                return {attempt, last.subject.snapshots, {noteOf(plain)}};
        }
    }
    // What is left is rounding, for which no other blob is refused either.
    if (plain.leavesTheRange() && last.blames(Blame::Drift) && !last.overflows() &&
        rescalingObstacles(last.subject.snapshots).empty())
        return {last.ranges, last.subject.snapshots, {complaintOf(last, Severity::Warning, isMadeUp), noteOf(plain)}};
    if (plain.blames(Blame::Drift) && !isMadeUp)
        return {.findings = {complaintOf(plain, Severity::Warning, isMadeUp)}};
    if (!plain.leavesTheRange())
        return {};
    Finding complaint = complaintOf(last, isMadeUp || options.asIntel ? Severity::Warning : Severity::Error, isMadeUp);
    if (options.asIntel)
        complaint.remedies.candidates = {edits::LeaveOutAsIntel{}, edits::Rescale{}};
    return {.findings = {complaint}};
}

} // namespace stagescope

#include "analysis/ranges.h"

#include "compiler/hw/stubs.h"
#include "compiler/scaling/constants.h"
#include "compiler/scaling/plan.h"
#include "exec/simulator.h"
#include "network/math/elementwise.h"
#include "network/missing_weights.h"

#include <algorithm>

namespace stagescope {
namespace {

/// The engine holds both, in turn.
float peakOfSums(const KernelCall& call, const Tensor& output) {
    const float biased = scaling::largestOf(output);
    if (!call.input(2))
        return biased;
    const Tensor biases = math::unary(math::Unary::Negative, call.input(2).load());
    return std::max(biased, scaling::largestOf(math::scaleShift(output, {}, biases, axisOfDim(Dim::C, output.rank()))));
}

} // namespace

TensorRanges measureRanges(const Graph& lowered, const std::vector<Sample>& samples, const Progress& progress) {
    expectWeights(!lowered.info().marks.has(kNoWeightsMark));
    const bool withSums = std::ranges::none_of(samples, &Sample::isRandom);
    TensorRanges ranges;
    const auto widen = [&](const std::string& key, float largest) { ranges[key] = std::max(ranges[key], largest); };
    const auto measure = [&](const KernelCall& call, int /*item*/) {
        for (int port = 0; port < call.stage.inputCount(); ++port)
            if (call.stage.input(port).is(DataUsage::Input))
                widen(scaling::rangeKeyOf(call.stage.input(port)), scaling::largestOf(call.input(port).load()));
        for (int port = 0; port < call.stage.outputCount(); ++port) {
            if (!call.output(port))
                continue;
            const Tensor values = call.output(port).load();
            widen(scaling::rangeKeyOf(call.stage.output(port)), scaling::largestOf(values));
            if (withSums && hw::wantsHardware(call.stage) && !hw::isPool(call.stage))
                widen(scaling::sumsKeyOf(call.stage), peakOfSums(call, values));
        }
    };
    for (const Sample& sample : samples)
        simulate(lowered, sample.load(), {.afterStage = measure, .storage = Storage::Widened}, progress);
    return ranges;
}

TensorRanges measureRanges(const std::shared_ptr<const Network>& network, const std::vector<Sample>& samples,
                           const Progress& progress, const CompileOptions& options) {
    Compilation compilation(network, options);
    const auto lowered = compilation.runTo(compilation.passIndex(kPassBeforeRescaling), progress);
    // The compilation that is to use the ranges fails in the same way, and says why.
    return lowered->failure ? TensorRanges{{"", 0.0F}} : measureRanges(lowered->graph, samples, progress);
}

std::vector<Finding> rescalingObstacles(const std::vector<std::shared_ptr<const Snapshot>>& snapshots) {
    std::vector<Finding> findings;
    const auto rescaled = std::ranges::find(snapshots, "rescale", &Snapshot::pass);
    if (rescaled == snapshots.end())
        return findings;
    for (const Change<StageId>& change : (*rescaled)->changes.stages)
        if (const StageRef stage = (*rescaled)->graph.stage(change.id);
            stage && stage->marks.has(scaling::kBlocksRescaling))
            findings.push_back(
                {.severity = Severity::Warning,
                 .kind = "cannot-rescale",
                 .layer = stage.layer(),
                 .message = change.cause->reason,
                 .remedy =
                     msg("Unless the layer saturates there anyway, change the model so that these values are within "
                         "FP16's range, or cut the network before them with --output and do the rest on the host."),
                 .stages = {change.id},
                 .pass = (*rescaled)->pass});
    return findings;
}

} // namespace stagescope

#include "analysis/ranges.h"

#include "analysis/made_up_inputs.h"
#include "compiler/hw/stubs.h"
#include "compiler/passes/passes.h"
#include "compiler/scaling/constants.h"
#include "compiler/scaling/plan.h"
#include "core/half.h"
#include "exec/simulator.h"
#include "network/math/elementwise.h"
#include "network/missing_weights.h"
#include "network/surgery.h"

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

/// Random values are in 0..1, but an image input may be meant for pixels up to 255. A tensor that only grows with them
/// can serve both. One that grows faster would vanish for the smaller, so it is left.
void leaveRoomForPixels(TensorRanges& ranges, const Graph& lowered, NamedTensors inputs, const Progress& progress) {
    constexpr float kMostGrowth = 1024, kCrowded = kHalfMax / 4;
    bool hasPicture = false;
    for (auto& [name, values] : inputs)
        if (colourAxis(values.shape()) >= 0) {
            values = madeUpPicture(values.shape(), 0, 255, 1);
            hasPicture = true;
        }
    if (!hasPicture)
        return;
    const Sample picture{.load = [&] { return inputs; }, .isRandom = true};
    for (const auto& [key, peak] : measureRanges(lowered, {picture}, progress))
        if (float& range = ranges[key]; peak > kCrowded && peak <= kMostGrowth * range)
            range = std::max(range, peak);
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
    if (lowered->failure)
        return {{"", 0.0F}};
    TensorRanges ranges = measureRanges(lowered->graph, samples, progress);
    if (samples.size() == 1 && samples[0].isRandom)
        leaveRoomForPixels(ranges, lowered->graph, samples[0].load(), progress);
    return ranges;
}

std::vector<Finding> rescalingObstacles(const std::vector<std::shared_ptr<const Snapshot>>& snapshots) {
    std::vector<Finding> findings;
    const auto rescaled = std::ranges::find(snapshots, passes::rescale.name, &Snapshot::pass);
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

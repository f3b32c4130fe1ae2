#include "analysis/sweep.h"

#include "analysis/memory_fit.h"
#include "analysis/performance.h"
#include "analysis/timing/prediction.h"
#include "compiler/other_resources.h"
#include "stages/movement.h"

#include <algorithm>

namespace stagescope {
namespace {

SweepPoint pointOf(const Snapshot& last, const Resources& share) {
    SweepPoint point{share.shaves, share.cmxSlices, last.failure};
    if (const std::optional<Finding> overflow = last.failure ? std::nullopt : tooLarge(last))
        point.failure = overflow->message;
    if (point.failure)
        return point;
    const int streams = streamsThatFit(share);
    const Prediction prediction = predictTime(last.graph, deviceMemoryOf(last.graph, streams).fits() ? streams : 1);
    point.streams = prediction.streams;
    point.fps = prediction.fps;
    point.fpsLow = prediction.fpsLow;
    point.fpsHigh = prediction.fpsHigh;
    point.latencyMs = prediction.latencyMs;
    point.memory = *last.graph.info().memory;
    for (const StageRef stage : last.graph.stages())
        if (stage.category() == StageCategory::Hardware)
            ++point.hardwareStages;
        else if (stage.is(stages::Copy))
            ++(isSpill(stage) ? point.spills : point.copies);
    return point;
}

} // namespace

std::vector<SweepPoint> sweepResources(const std::shared_ptr<const Network>& network, CompileOptions options,
                                       int extraSlices, const Progress& progress) {
    const Resources chip = CompileOptions{.streams = 1}.resources();
    require<InputError>(extraSlices >= 0 && extraSlices < chip.cmxSlices, "there can be 0 to {0} extra slices, not {1}",
                        chip.cmxSlices - 1, extraSlices);
    const int most = std::min(chip.shaves, chip.cmxSlices - extraSlices);
    const auto optionsFor = [&](int shaves) {
        CompileOptions own = options;
        own.streams = 1;
        own.shaves = shaves;
        own.cmxSlices = shaves + extraSlices;
        return own;
    };
    Compilation largest(network, optionsFor(most));
    progress.report(0, counted("Compiling for {0} SHAVE", "Compiling for {0} SHAVEs", most));
    std::vector<SweepPoint> points(most);
    points.back() = pointOf(*largest.runAll({progress.cancelled}), largest.options().resources());
    forEachShaveCount(most - 1, progress, [&](int shaves, const Progress& quiet) {
        Compilation compilation(network, optionsFor(shaves));
        const Resources share = compilation.options().resources();
        compilation.reuse(snapshotsFor(share, largest.snapshots()));
        points[shaves - 1] = pointOf(*compilation.runAll(quiet), share);
    });
    return points;
}

const SweepPoint* recommendedOf(const std::vector<SweepPoint>& points) {
    constexpr double kAsGood = 0.99;
    const double best = points.empty() ? 0 : std::ranges::max_element(points, {}, &SweepPoint::fps)->fps;
    const auto found = std::ranges::find_if(
        points, [&](const SweepPoint& point) { return !point.failure && point.fps >= kAsGood * best; });
    return found != points.end() ? &*found : nullptr;
}

} // namespace stagescope

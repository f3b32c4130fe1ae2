#include "analysis/sweep.h"

#include "analysis/memory_fit.h"
#include "analysis/performance.h"
#include "analysis/timing/prediction.h"
#include "stages/movement.h"

#include <algorithm>

namespace stagescope {

std::vector<SweepPoint> sweepResources(const std::shared_ptr<const Network>& network, CompileOptions options,
                                       int extraSlices, const Progress& progress) {
    const Resources chip = CompileOptions{.streams = 1}.resources();
    require<InputError>(extraSlices >= 0 && extraSlices < chip.cmxSlices, "there can be 0 to {0} extra slices, not {1}",
                        chip.cmxSlices - 1, extraSlices);
    const int most = std::min(chip.shaves, chip.cmxSlices - extraSlices);
    std::vector<SweepPoint> points;
    for (int shaves = 1; shaves <= most; ++shaves) {
        progress.report(static_cast<double>(shaves - 1) / most,
                        counted("Compiling for {0} SHAVE", "Compiling for {0} SHAVEs", shaves));
        options.streams = 1;
        options.shaves = shaves;
        options.cmxSlices = shaves + extraSlices;
        const auto last = Compilation(network, options).runAll({progress.cancelled});
        SweepPoint& point = points.emplace_back(SweepPoint{shaves, *options.cmxSlices, last->failure});
        if (const std::optional<Finding> overflow = last->failure ? std::nullopt : tooLarge(*last))
            point.failure = overflow->message;
        if (point.failure)
            continue;
        const int streams = streamsThatFit(last->graph.info().resources);
        const Prediction prediction =
            predictTime(last->graph, deviceMemoryOf(last->graph, streams).fits() ? streams : 1);
        point.streams = prediction.streams;
        point.fps = prediction.fps;
        point.fpsLow = prediction.fpsLow;
        point.fpsHigh = prediction.fpsHigh;
        point.latencyMs = prediction.latencyMs;
        point.memory = *last->graph.info().memory;
        for (const StageRef stage : last->graph.stages())
            if (stage.category() == StageCategory::Hardware)
                ++point.hardwareStages;
            else if (stage.is(stages::Copy))
                ++(isSpill(stage) ? point.spills : point.copies);
    }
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

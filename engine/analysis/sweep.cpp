#include "analysis/sweep.h"

#include "analysis/performance.h"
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
        if (last->failure)
            continue;
        point.memory = *last->graph.info().memory;
        for (const StageRef stage : last->graph.stages())
            if (stage.category() == StageCategory::Hardware)
                ++point.hardwareStages;
            else if (stage.is(stages::Copy))
                ++(isSpill(stage) ? point.spills : point.copies);
    }
    return points;
}

} // namespace stagescope

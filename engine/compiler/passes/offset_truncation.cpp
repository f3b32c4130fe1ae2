#include "compiler/passes/passes.h"

#include "compiler/hw/constants.h"
#include "compiler/hw/limits.h"
#include "compiler/scaling/constants.h"
#include "compiler/scaling/plan.h"
#include "stages/hardware.h"

#include <cmath>
#include <set>

namespace stagescope::passes {
namespace {

using namespace stages;

void run(PassContext& context) {
    std::set<DataId> raised;
    for (const StageRef stage : context.graph.stagesOf(MyriadXHwOp)) {
        const DataRef weights = stage.input(1);
        if (!weights.is(DataUsage::Const) || !raised.insert(weights.id()).second)
            continue;
        const int mode = hw::modeInEffect(weights, stage.params<HardwareParams>().plan.mode);
        const float loss = hw::truncationLoss(mode, !stage.input(2).is(DataUsage::Fake)) * 0x1p-11F;
        context.edit.because(msg("the engine's truncations make the sums {0}% too small on average, so the weights are "
                                 "raised by as much",
                                 std::round(1e4F * loss) / 100),
                             {stage});
        context.edit.setContent(weights, Content::deferred([content = weights->content, loss] {
                                    return scaling::toHalfTimes(content.values(), 1 + loss);
                                }));
    }
}

} // namespace

const Pass offsetTruncation{
    "offsetTruncation",
    msg("Raises the hardware engine's weights by what its truncations take from the sums on average.").id(), run,
    [](const CompileOptions& options) {
        return options.hardware && options.rescale && scaling::hasSums(*options.rescale);
    }};

} // namespace stagescope::passes

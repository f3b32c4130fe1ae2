#include "compiler/hw/stubs.h"
#include "compiler/optimize/less_work/moves.h"
#include "compiler/optimize/passes.h"
#include "compiler/optimize/pruning.h"

#include <algorithm>

namespace stagescope::passes {
namespace {

using namespace optimize;

bool areTwins(StageRef left, StageRef right) {
    return left->kind == right->kind && left->inputs == right->inputs && left.output()->desc == right.output()->desc &&
           parametersOf(left) == parametersOf(right);
}

bool mayHaveTwin(StageRef stage) {
    return (isMove(stage) || (isFixed(stage) && hw::isPool(stage))) && isReplaceable(stage.output());
}

void run(PassContext& context) {
    std::map<DataRef, std::vector<StageRef>> readers;
    for (const StageRef stage : context.graph.stages()) {
        if (!mayHaveTwin(stage))
            continue;
        std::vector<StageRef>& earlier = readers[stage.input()];
        const auto twin = std::ranges::find_if(earlier, [&](StageRef other) { return areTwins(stage, other); });
        if (twin == earlier.end()) {
            earlier.push_back(stage);
            continue;
        }
        context.edit.because(msg("{0} computes the same as {1}", stage->name, (*twin)->name), {stage, *twin});
        context.edit.redirectUses(stage.output(), twin->output());
        context.edit.absorb(*twin, stage);
        context.decisions.record(stage.layer(), prune(context, stage));
    }
}

} // namespace

const Pass mergeTwins{"mergeTwins", msg("Does equal poolings, reshapes and transpositions of one tensor once.").id(),
                      run, whenOptimizing};

} // namespace stagescope::passes

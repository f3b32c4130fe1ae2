#include "compiler/passes/passes.h"

#include <algorithm>

namespace stagescope::passes {
namespace {

constexpr int kMostElements = 100;

bool writesLittle(StageRef stage) {
    return std::ranges::all_of(stage.outputs(),
                               [](DataRef output) { return output->desc.elementCount() <= kMostElements; });
}

void run(PassContext& context) {
    context.edit.because(msg("its outputs have at most {0} elements", kMostElements));
    for (const StageRef stage : context.graph.stages())
        if (!stage.host() && writesLittle(stage) && (!stage.injected() || writesLittle(stage.injected())))
            context.edit.rename(stage, stage->name + "@fast-stage");
}

} // namespace

const Pass markFastStages{"markFastStages",
                          "Marks the names of stages with tiny outputs, so that they stand out in timings.", run};

} // namespace stagescope::passes

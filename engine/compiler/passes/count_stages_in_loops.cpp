#include "compiler/passes/passes.h"

#include "core/error.h"
#include "stages/loop.h"

namespace stagescope::passes {
namespace {

void run(PassContext& context) {
    StageRef start;
    int count = 0;
    for (const StageRef stage : context.graph.stages()) {
        if (stage.is(stages::LoopStart)) {
            require(!start, "loop {0} is inside another loop, which the device cannot run", stage->name);
            start = stage;
            count = 0;
        }
        count += stage.category() != StageCategory::Special && !stage.host() ? 1 : 0;
        if (stage.is(stages::LoopEnd)) {
            auto params = start.params<stages::LoopParams>();
            params.stageCount = count;
            context.edit.because(counted("the device repeats this {0} stage {1} times",
                                         "the device repeats these {0} stages {1} times", count, params.iterations),
                                 {start});
            context.edit.setParams(start, params);
            start = {};
        }
    }
}

} // namespace

const Pass countStagesInLoops{"countStagesInLoops", "Tells the start of each loop how many stages to repeat.", run};

} // namespace stagescope::passes

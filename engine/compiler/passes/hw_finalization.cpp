#include "compiler/passes/passes.h"
#include "stages/hardware.h"

namespace stagescope::passes {
namespace {

void run(PassContext& context) {
    for (const StageRef stage : context.graph.stagesOf(stages::MyriadXHwOp)) {
        stages::HardwareParams params{.descriptors = stages::descriptorsOf(stage)};
        context.edit.because(counted("the engine takes its work as descriptors: {1} for {0} output channel",
                                     "the engine takes its work as descriptors: {1} for {0} output channels",
                                     stage.output().dim(Dim::C), params.descriptors.size()),
                             {stage});
        context.edit.setParams(stage, std::move(params));
    }
}

} // namespace

const Pass hwFinalization{"hwFinalization", "Writes the descriptors that the hardware engine runs.", run, withHardware};

} // namespace stagescope::passes

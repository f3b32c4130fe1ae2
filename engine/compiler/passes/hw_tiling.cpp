#include "compiler/faults/refusal.h"
#include "compiler/hw/tilers.h"
#include "compiler/passes/passes.h"

namespace stagescope::passes {
namespace {

void run(PassContext& context) {
    const int firstNew = context.graph.stageIdLimit();
    // A convolution that cannot keep its pooling leaves a stub for the next step.
    hw::tileConvolutions(context);
    hw::tilePools(context);
    hw::tileFullyConnected(context);
    for (auto id = firstNew; id < context.graph.stageIdLimit(); ++id)
        if (const StageRef stage = context.graph.stage(static_cast<StageId>(id));
            stage && stage.category() == StageCategory::Special && stage.input().is(DataUsage::Const))
            refuseAsIntel(context, Fault::ConstantPicture, stage);
}

} // namespace

const Pass hwTiling{"hwTiling",
                    "Cuts convolutions, poolings and fully connected layers into tiles that fit the hardware "
                    "engine and CMX, or leaves them to the SHAVEs.",
                    run, withHardware};

} // namespace stagescope::passes

#include "stages/hangs.h"

#include "stages/hardware.h"
#include "stages/resizing.h"

namespace stagescope::stages {
namespace {

constexpr int kMostShavesForPostOps = 2;

Message troubleWithShaves(StageRef stage) {
    const StageType& type = typeOf(stage);
    const bool isPostOp =
        type.shaves == ShaveNeed::TwoOrOne && type.code != Upsampling.code && type.code != HwFcRelayout.code;
    if (!isPostOp || stage->shaves <= kMostShavesForPostOps)
        return {};
    return msg("stage {0} is a {1} on {2} SHAVEs, and on more than {3} such a stage can hang the device", stage->name,
               stage.typeName(), stage->shaves, kMostShavesForPostOps);
}

Message troubleWithPooling(StageRef stage, const HwDescriptor& job) {
    const auto isAverageOf = [&](int size) {
        return job.poolKind == HwPoolKind::Average && job.kernelX == size && job.kernelY == size;
    };
    if (isAverageOf(5) && job.stride == 3)
        return msg("stage {0} is a 5x5 average with stride 3 on the hardware engine, which hangs the device",
                   stage->name);
    if (isAverageOf(1))
        return msg("stage {0} is a 1x1 average on the hardware engine, which gives zeros", stage->name);
    if (isAverageOf(3) && job.stride == 2)
        return msg("stage {0} is a 3x3 average with stride 2, which does not work on the hardware engine", stage->name);
    const int width = stage.input().dim(Dim::W, 1), height = stage.input().dim(Dim::H, 1);
    if ((job.kernelX % 2 == 0 && width % 2 == 1) || (job.kernelY % 2 == 0 && height % 2 == 1))
        return msg("stage {0} pools {1}x{2} windows of {3}x{4} pixels, and an even window on an odd size does not work "
                   "on the hardware engine",
                   stage->name, job.kernelX, job.kernelY, width, height);
    return {};
}

Message troubleWithEngine(StageRef stage) {
    const std::vector<HwDescriptor> jobs = descriptorsOf(stage);
    for (const HwDescriptor& job : jobs)
        if (job.operation == HwOperation::Pool)
            if (Message trouble = troubleWithPooling(stage, job); !trouble.empty())
                return trouble;
    if (!jobs.empty() && stage.output()->placement.location != Location::CMX && !mayWriteToDdr(stage, jobs.front()))
        return msg("stage {0} has the hardware engine write straight to DDR, which Intel's compiler allows for one "
                   "other shape only",
                   stage->name);
    return {};
}

} // namespace

Message hangOf(StageRef stage) {
    return stage.is(MyriadXHwOp) ? troubleWithEngine(stage) : troubleWithShaves(stage);
}

} // namespace stagescope::stages

#include "compiler/passes/depth_planes.h"
#include "compiler/passes/passes.h"
#include "compiler/stage_limit.h"
#include "core/error.h"
#include "stages/eltwise.h"
#include "stages/post_ops.h"
#include "stages/volumes.h"

#include <fmt/core.h>

namespace stagescope::passes {
namespace {

using namespace stages;

/// Adds the stage that turns sums over the depth into averages, and returns the data for those sums.
DataRef divideInto(Rewriter& edit, const std::string& name, DataRef output, int divisor) {
    const int channels = output.dim(Dim::C);
    const Tensor factors = Tensor::fromFloats({channels}, std::vector(channels, 1 / static_cast<float>(divisor)));
    const DataRef scales =
        edit.addConstant(name + "@scales", DataDesc::fromShape(Precision::FP16, {channels}), toConstantHalf(factors));
    const DataRef sums = edit.duplicate(output, "@pre_scaled");
    addScale(edit, name + "@scale", sums, scales, output);
    return sums;
}

/// Adds the stages that pool over the depth. Returns the pooled input planes that they read, by depth.
std::map<int, DataRef> poolDepth(Rewriter& edit, const std::string& name, const VolumeParams& params, int inputDepth,
                                 const std::vector<DataRef>& outputs) {
    std::map<int, DataRef> pooled;
    for (int plane = 0; plane < std::ssize(outputs); ++plane) {
        // The pooling of each input plane is made later.
        expectRoomFor(edit.graph(), std::ssize(pooled), name);
        DataRef total;
        for (int tap = 0; tap < params.kernelZ; ++tap) {
            const int depth = params.inputPlane(plane, tap);
            if (depth < 0 || depth >= inputDepth)
                continue;
            DataRef& term = pooled[depth];
            if (!term)
                term = edit.duplicate(outputs[plane], fmt::format("@sub_pool={}/{}", depth + 1, inputDepth));
            const std::string label =
                fmt::format("(d={}/{},k={}/{})", plane + 1, outputs.size(), tap + 1, params.kernelZ);
            total =
                total ? addEltwise(edit, params.average ? Sum : Max, name + (params.average ? "@sum" : "@max") + label,
                                   total, term, edit.duplicate(term, "@temp" + label))
                            .output()
                      : term;
        }
        finishPlane(edit, name, total, outputs[plane]);
    }
    return pooled;
}

void split(Rewriter& edit, StageRef stage) {
    const auto& params = stage.params<VolumeParams>();
    const DataRef input = stage.input();
    const DataRef output = stage.output();
    const std::string name = stage->name;
    require(output.order() == DimsOrder::NCDHW, "stage {0} needs its input and its output in the same order", name);

    edit.because(
        counted("it pools each plane on its own, which the hardware can do, and then up to {0} plane together",
                "it pools each plane on its own, which the hardware can do, and then up to {0} planes together",
                params.kernelZ),
        {stage});
    edit.remove(stage);
    const DataRef stack =
        params.average && params.kernelZ > 1 ? divideInto(edit, name, output, params.kernelZ) : output;

    InputPlanes inputs(edit, input);
    const PoolParams planar{.window = params.plane,
                            .excludePad = params.excludePad,
                            .tryHardware = params.softwareReason.empty(),
                            .softwareReason = params.softwareReason};
    for (const auto& [depth, pooled] : poolDepth(edit, name, params, input.dim(Dim::D), stackPlanes(edit, name, stack)))
        edit.addStage(params.average ? StubAvgPool : StubMaxPool,
                      fmt::format("{}@pool2d(d={}/{})", name, depth + 1, input.dim(Dim::D)), {inputs.at(depth)},
                      {pooled}, planar);
    inputs.cut(name);
}

void run(PassContext& context) {
    for (const StageRef stage : context.graph.stagesOf(PoolND)) {
        const auto& params = stage.params<VolumeParams>();
        // Such an average has another divisor near the front and the back, which one Scale stage cannot apply.
        const bool unevenDivisor = params.average && params.excludePad && (params.padFront > 0 || params.padBack > 0);
        if (!unevenDivisor && stage.input().order() == DimsOrder::NCDHW)
            split(context.edit, stage);
    }
}

} // namespace

const Pass splitPool3DInto2D{
    "splitPool3DInto2D",
    msg("Turns each three-dimensional pooling into two-dimensional ones and element-wise stages.").id(), run};

} // namespace stagescope::passes

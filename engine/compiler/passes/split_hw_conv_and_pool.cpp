#include "compiler/hw/constants.h"
#include "compiler/hw/limits.h"
#include "compiler/hw/stubs.h"
#include "compiler/passes/editing.h"
#include "compiler/passes/passes.h"
#include "stages/structural.h"

#include <fmt/core.h>

#include <algorithm>

namespace stagescope::passes {
namespace {

using namespace stages;

void split(Rewriter& edit, StageRef convolution, StageRef pool, int size) {
    const std::vector<DataRef> ports = convolution.inputs();
    const DataRef between = convolution.output();
    const DataRef output = pool.output();
    const Window window = convolution.params<WeightedParams>().window;
    const DataDesc weightsDesc =
        DataDesc::fromShape(Precision::FP16, {size, ports[0].dim(Dim::C), window.kernelY, window.kernelX});
    const std::int64_t weightCount = weightsDesc.elementCount();
    edit.remove(convolution);
    edit.remove(pool);

    const int parts = between.dim(Dim::C) / size;
    std::vector<DataRef> outputs;
    for (int part = 0; part < parts; ++part) {
        const std::string suffix = fmt::format("@tile={}/{}", part + 1, parts);
        const DataRef convolved = edit.duplicate(between, suffix, between->desc.withDim(Dim::C, size));
        outputs.push_back(edit.duplicate(output, suffix, output->desc.withDim(Dim::C, size)));
        const DataRef weights = edit.duplicate(ports[1], suffix, weightsDesc,
                                               hw::window(ports[1]->content, part * weightCount, weightCount));
        edit.duplicate(convolution, suffix,
                       {ports[0], weights, hw::channelValues(edit, ports[2], suffix, part * size, size),
                        hw::channelValues(edit, ports[3], suffix, part * size, size)},
                       {convolved});
        edit.duplicate(pool, suffix, {convolved}, {outputs.back()});
    }
    edit.setOrigin(addConcat(edit, pool->name + "@concat", Dim::C, outputs, output), *pool->origin);
}

void run(PassContext& context) {
    for (const StageRef convolution : context.graph.stagesOf(StubConv)) {
        const StageRef pool = soleSuccessor(convolution, {&StubMaxPool, &StubAvgPool});
        if (!hw::wantsHardware(convolution) || !hw::wantsHardware(pool))
            continue;
        const DataRef between = convolution.output();
        const int channels = between.dim(Dim::C);
        const auto breachOf = [&](int planes) {
            return hw::outputBreach(between.dim(Dim::W), between.dim(Dim::H), planes, context.resources.tilingCmxLimit);
        };
        const auto breach = breachOf(channels * between.dim(Dim::N, 1));
        constexpr std::array kSizes{128, 64, 32};
        const auto size =
            std::ranges::find_if(kSizes, [&](int each) { return channels % each == 0 && !breachOf(each); });
        if (!breach || size == kSizes.end())
            continue;
        context.edit.because(
            msg("split over output channels into {0}, so that each part is pooled straight from CMX: {1}",
                channels / *size, hw::explain(*breach)),
            {convolution, pool});
        split(context.edit, convolution, pool, *size);
    }
}

} // namespace

const Pass splitHwConvAndPool{
    "splitHwConvAndPool",
    "Splits a convolution and the pooling after it over channels, so that the tensor between them fits in CMX.", run,
    withHardware};

} // namespace stagescope::passes

#include "compiler/passes/passes.h"
#include "stages/resizing.h"
#include "stages/stubs.h"
#include "stages/weight_layout.h"

namespace stagescope::passes {
namespace {

using namespace stages;

/// The size of the input once it is spread by the stride and surrounded by what the padding leaves of the kernel.
int spreadSize(int size, int kernel, int stride, int pad) {
    return (size - 1) * stride + 1 + 2 * (kernel - 1 - pad);
}

DataDesc spreadDesc(StageRef stub) {
    const Window& window = stub.params<WeightedParams>().window;
    const DataRef input = stub.input();
    return DataDesc::fromShape(Precision::FP16,
                               {input.dim(Dim::N), input.dim(Dim::C),
                                spreadSize(input.dim(Dim::H), window.kernelY, window.strideY, window.padTop),
                                spreadSize(input.dim(Dim::W), window.kernelX, window.strideX, window.padLeft)});
}

Message obstacle(StageRef stub) {
    const auto& params = stub.params<WeightedParams>();
    const Window& window = params.window;
    if (!params.softwareReason.empty())
        return params.softwareReason;
    if (params.groups != 1)
        return msg("it is a depthwise deconvolution");
    if (window.padLeft != window.padRight || window.padTop != window.padBottom)
        return msg("its padding differs between opposite sides");
    if (window.padLeft >= window.kernelX || window.padTop >= window.kernelY)
        return msg("its padding is as large as its kernel");
    if (window.kernelX > kMaxHardwareKernel || window.kernelY > kMaxHardwareKernel)
        return msg("its kernel of {0}x{1} is over the hardware's limit of {2}", window.kernelX, window.kernelY,
                   kMaxHardwareKernel);
    if (stub.output().rank() < 4)
        return msg("its data has no batch dimension");
    const DataDesc spread = spreadDesc(stub);
    if (spread.dim(Dim::W) - window.kernelX + 1 != stub.output().dim(Dim::W) ||
        spread.dim(Dim::H) - window.kernelY + 1 != stub.output().dim(Dim::H))
        return msg("its kernel is dilated or its output is padded");
    return {};
}

void replace(Rewriter& edit, StageRef stub) {
    auto params = stub.params<WeightedParams>();
    const Window window = params.window;
    params.window = {window.kernelX, window.kernelY};
    const std::vector<DataRef> inputs = stub.inputs();
    const DataRef output = stub.output();
    const std::string name = stub->origin->loweredName;

    edit.because(msg("the hardware cannot deconvolve, so the input is spread {0}x{1} apart and convolved with the "
                     "mirrored kernel",
                     window.strideX, window.strideY),
                 {stub});
    const DataRef spread = edit.duplicate(output, "@upsampleData", spreadDesc(stub));
    const DataDesc flat = weightsDesc(output.dim(Dim::C), inputs[0].dim(Dim::C), window.kernelX * window.kernelY);
    const DataRef weights =
        edit.duplicate(inputs[1], "@upsampleData", {},
                       rearranged(inputs[1]->content, flat, kInputsOutputsTaps, kOutputsInputsTaps.mirror()));
    edit.remove(stub);
    const DimValues border{{Dim::W, window.kernelX - 1 - window.padLeft}, {Dim::H, window.kernelY - 1 - window.padTop}};
    addUpsampling(edit, name + "@Upsample", inputs[0], spread,
                  {{{Dim::W, window.strideX}, {Dim::H, window.strideY}}, border, border});
    edit.addStage(StubConv, name + "@UpsampleConv", {spread, weights, inputs[2], inputs[3]}, {output}, params);
}

void run(PassContext& context) {
    for (const StageRef stub : context.graph.stagesOf(StubDeconv)) {
        auto params = stub.params<WeightedParams>();
        params.softwareReason = obstacle(stub);
        if (params.softwareReason.empty()) {
            replace(context.edit, stub);
        } else {
            context.edit.because(msg("it stays a deconvolution: {0}", params.softwareReason), {stub});
            context.edit.setParams(stub, params);
        }
    }
}

} // namespace

const Pass replaceDeconvByConv{
    "replaceDeconvByConv",
    msg("Turns deconvolutions into an upsampling and a convolution, which the hardware engine can run.").id(), run,
    withHardware};

} // namespace stagescope::passes

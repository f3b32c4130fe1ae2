#include "compiler/passes/passes.h"
#include "compiler/passes/shave_fallback.h"
#include "core/error.h"
#include "stages/weight_layout.h"

namespace stagescope::passes {
namespace {

using namespace stages;

bool isSinglePixel(DataRef data) {
    return data.dim(Dim::W) == 1 && data.dim(Dim::H) == 1;
}

/// splitGroupedConv has left only one group, or one for each channel.
bool hasOneGroup(StageRef stub) {
    const int groups = stub.params<WeightedParams>().groups;
    require(groups == 1 || isDepthwiseStub(stub), "stage {0} still has {1} groups", stub->name, groups);
    return groups == 1;
}

void adaptConvolution(Rewriter& edit, StageRef stub) {
    const Window window = stub.params<WeightedParams>().window;
    const int inputs = stub.input().dim(Dim::C);
    const int outputs = stub.output().dim(Dim::C);
    if (!hasOneGroup(stub))
        moveToShaves(edit, stub, DepthConv);
    else if (window == Window{} && isSinglePixel(stub.input()) && isSinglePixel(stub.output()))
        moveToShaves(edit, stub, FC, weightsDesc(outputs, inputs, 1));
    else
        moveToShaves(edit, stub, shaveConvolutionFor(window, inputs, outputs));
}

void run(PassContext& context) {
    for (const StageRef stub : context.graph.stagesOf(StubConv))
        adaptConvolution(context.edit, stub);
    for (const StageRef stub : context.graph.stagesOf(StubDeconv))
        moveToShaves(context.edit, stub, hasOneGroup(stub) ? Deconvolution : DepthDeconv);
}

} // namespace

const Pass swConvAdaptation{
    "swConvAdaptation",
    msg("Chooses a SHAVE routine for each convolution and deconvolution that the hardware engine did not take.").id(),
    run};

} // namespace stagescope::passes

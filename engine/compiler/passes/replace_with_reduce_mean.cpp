#include "compiler/passes/passes.h"
#include "graph/rewriter.h"
#include "stages/reductions.h"
#include "stages/stubs.h"

namespace stagescope::passes {
namespace {

using namespace stages;

void run(PassContext& context) {
    Rewriter& edit = context.edit;
    for (const StageRef stub : context.graph.stagesOf(StubAvgPool)) {
        const auto& params = stub.params<PoolParams>();
        if (!isGlobalPoolStub(stub) || (params.window.padded() && !params.excludePad))
            continue;
        const DataRef input = stub.input();
        const DataRef output = stub.output();
        edit.because(msg("it averages the whole {0}x{1} plane, for which the SHAVEs have a faster routine",
                         input.dim(Dim::W), input.dim(Dim::H)),
                     {stub});
        edit.remove(stub);
        const DataRef axes =
            edit.addConstant(stub->origin->loweredName + "@axes", DataDesc::fromShape(Precision::I32, {2}),
                             Tensor::fromIntegers({2}, {input.rank() - 1, input.rank() - 2}, Precision::I32));
        addReduce(edit, ReduceMean, "ReduceMean", input, axes, output, true);
    }
}

} // namespace

const Pass replaceWithReduceMean{
    "replaceWithReduceMean",
    msg("Turns each global average pooling that the hardware engine did not take into a reduction.").id(), run,
    [](const CompileOptions& options) { return options.replaceWithReduceMean; }};

} // namespace stagescope::passes

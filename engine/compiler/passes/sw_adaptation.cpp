#include "compiler/passes/passes.h"
#include "compiler/passes/shave_fallback.h"

namespace stagescope::passes {
namespace {

using namespace stages;

void adaptPooling(Rewriter& edit, StageRef stub) {
    const auto& params = stub.params<PoolParams>();
    const StageType& type = stub.is(StubAvgPool) ? AvgPool : isGlobalPoolStub(stub) ? GlobalMaxPool : MaxPool;
    const DataRef input = stub.input();
    const DataRef output = stub.output();
    const Message limit = explainFallback(edit, stub, params.softwareReason);
    edit.remove(stub);
    edit.addStage(type, stub->name, {input}, {output}, ShaveWindowParams{params.window, params.excludePad, limit});
}

void run(PassContext& context) {
    for (const StageRef stage : context.graph.stages())
        if (stage.is(StubMaxPool) || stage.is(StubAvgPool))
            adaptPooling(context.edit, stage);
    for (const StageRef stub : context.graph.stagesOf(StubFullyConnected))
        moveToShaves(context.edit, stub, FC);
}

} // namespace

const Pass swAdaptation{
    "swAdaptation",
    msg("Chooses a SHAVE routine for each pooling and fully connected stage that the hardware engine did not take.")
        .id(),
    run};

} // namespace stagescope::passes

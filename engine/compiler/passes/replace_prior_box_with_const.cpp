#include "compiler/passes/passes.h"
#include "stages/detection.h"
#include "stages/movement.h"

#include <algorithm>

namespace stagescope::passes {
namespace {

/// Removes the stage, and then each earlier one whose results only it needed.
void removeWithSuppliers(Rewriter& edit, StageRef last) {
    const auto isNeeded = [](DataRef data) { return data.useCount() > 0 || data.is(DataUsage::Output); };
    for (std::vector pending{last}; !pending.empty();) {
        const StageRef stage = pending.back();
        pending.pop_back();
        if (!stage || std::ranges::any_of(stage.outputs(), isNeeded))
            continue;
        std::ranges::copy(stage.predecessors(), std::back_inserter(pending));
        edit.remove(stage);
    }
}

void replaceWithConstant(Rewriter& edit, StageRef stub) {
    const DataRef output = stub.output();
    edit.because(msg("the boxes of {0} depend only on sizes, so they are computed now", stub->name), {stub});
    const DataRef priors =
        edit.addConstant(output->name + "@const", output->desc.withOrder(DimsOrder::forRank(output.rank())),
                         toConstantHalf(stages::priorsOf(stub)));
    edit.setSourceTensor(priors, output->sourceTensor);
    if (output.is(DataUsage::Output)) {
        edit.setOutput(stub, 0, edit.addFake());
        stages::addCopy(edit, stub->name + "@copy-output", priors, output);
    } else {
        edit.redirectUses(output, priors);
    }
    removeWithSuppliers(edit, stub);
}

void run(PassContext& context) {
    for (const StageRef stage : context.graph.stages())
        if (stage && (stage.is(stages::StubPriorBox) || stage.is(stages::StubPriorBoxClustered)))
            replaceWithConstant(context.edit, stage);
}

} // namespace

const Pass replacePriorBoxWithConst{"replacePriorBoxWithConst",
                                    "Computes prior boxes now, and keeps them as constants.", run};

} // namespace stagescope::passes

#include "compiler/passes/passes.h"

#include "compiler/passes/eltwise_activation.h"

namespace stagescope::passes {
namespace {

/// Before the layout is settled, any strides will do.
void merge(PassContext& context, bool stridesAreSettled) {
    for (const StageRef stage : context.graph.stages()) {
        const StageRef activation = activationAfterEltwise(stage);
        if (!activation)
            continue;
        const DataRef output = activation.output();
        if (stridesAreSettled && output.strides() != stage.output().strides() && !output.meets(StrideRules::compact()))
            continue;
        mergeActivation(context.edit, stage, activation);
    }
}

} // namespace

const Pass mergeEltwiseAndReLUStatic{"mergeEltwiseAndReLUStatic",
                                     "Merges a ReLU or Clamp into the element-wise stage before it.",
                                     [](PassContext& context) { merge(context, true); }};
const Pass mergeEltwiseAndReLUDynamic{"mergeEltwiseAndReLUDynamic",
                                      "Merges activations into element-wise stages early if shapes are computed at run "
                                      "time. A static network waits for the later pass.",
                                      [](PassContext& context) {
                                          if (context.graph.isDynamic())
                                              merge(context, false);
                                      },
                                      [](const CompileOptions& options) { return options.earlyEltwiseReluFusion; }};

} // namespace stagescope::passes

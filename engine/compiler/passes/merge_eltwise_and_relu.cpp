#include "compiler/passes/passes.h"

#include "compiler/passes/editing.h"
#include "stages/eltwise.h"
#include "stages/post_ops.h"

#include <algorithm>

namespace stagescope::passes {
namespace {

using namespace stages;

bool takesActivation(StageRef stage) {
    const auto isFp16 = [](DataRef data) { return data->desc.type == Precision::FP16; };
    return isEltwise(stage) && !stage.is(Select) &&
           stage.params<EltwiseParams>().postOperation == EltwiseParams::PostOperation::None &&
           std::ranges::all_of(stage.inputs(), isFp16) && isFp16(stage.output());
}

EltwiseParams withActivation(EltwiseParams params, StageRef activation) {
    params.postOperation = static_cast<EltwiseParams::PostOperation>(activation->kind->code);
    if (activation.is(Clamp)) {
        params.min = activation.params<ClampParams>().min;
        params.max = activation.params<ClampParams>().max;
    } else {
        params.negativeSlope = activation.params<ReluParams>().negativeSlope;
    }
    return params;
}

/// Before the layout is settled, any strides will do.
void merge(PassContext& context, bool stridesAreSettled) {
    Rewriter& edit = context.edit;
    for (const StageRef stage : context.graph.stages()) {
        const StageRef activation =
            stage && takesActivation(stage) ? soleSuccessor(stage, {&Relu, &LeakyRelu, &Clamp}) : StageRef();
        if (!activation)
            continue;
        const DataRef output = activation.output();
        if (stridesAreSettled && output.strides() != stage.output().strides() && !output.meets(StrideRules::compact()))
            continue;
        edit.because(msg("{0} can apply {1} as it writes its result", stage->name, activation->name),
                     {stage, activation});
        edit.remove(activation);
        edit.setOutput(stage, 0, output);
        edit.rename(stage, stage->name + " + " + activation->name);
        edit.setParams(stage, withActivation(stage.params<EltwiseParams>(), activation));
        edit.absorb(stage, activation);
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

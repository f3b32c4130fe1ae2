#include "compiler/passes/placement.h"

#include "compiler/passes/editing.h"
#include "stages/hardware.h"
#include "stages/loop.h"
#include "stages/movement.h"
#include "stages/post_ops.h"

namespace stagescope::passes {

using namespace stages;

bool canBeScheduled(const Graph& graph) {
    return !graph.isDynamic() && graph.stagesOf(LoopStart).empty();
}

bool isPostOp(StageRef stage) {
    return isOneOf(stage, {&Relu, &LeakyRelu, &BiasRelu, &BiasLeakyRelu, &Bias, &Scale, &ScaleShift, &PRelu, &Power,
                           &Clamp, &Elu, &Swish, &HSwish, &Sigmoid, &Tanh, &Gelu, &SoftPlus});
}

bool couldWriteInPlace(StageRef copy) {
    const DataRef input = copy.input();
    const DataRef output = copy.output();
    return copy->marks.has(kOptionalCopy) && !input->view && output.root().is(DataUsage::Intermediate) &&
           input->strideRules.metBy(input->desc, output.strides()) &&
           output->strideRules.metBy(output->desc, input.strides());
}

void alignHardwareInputs(Rewriter& edit) {
    for (const StageRef stage : edit.graph().stagesOf(MyriadXHwOp)) {
        const DataRef input = stage.input();
        if (input.offsetInRoot() % kHardwareAlignment == 0)
            continue;
        edit.because(msg("{0} starts at byte {1} of its buffer, but the hardware engine needs a multiple of {2}",
                         input->name, input.offsetInRoot(), kHardwareAlignment),
                     {stage});
        const DataRef aligned = addTwin(edit, input, "@aligned-ptr");
        edit.requireStrides(aligned, input->strideRules);
        addCopy(edit, stage->name + "@align-input-ptr", input, aligned);
        edit.setInput(stage, 0, aligned);
    }
}

} // namespace stagescope::passes

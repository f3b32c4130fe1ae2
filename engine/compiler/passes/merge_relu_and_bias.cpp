#include "compiler/passes/passes.h"

#include "compiler/passes/editing.h"
#include "stages/post_ops.h"

namespace stagescope::passes {
namespace {

using namespace stages;

void run(PassContext& context) {
    for (const StageRef bias : context.graph.stagesOf(Bias)) {
        const StageRef relu = soleSuccessor(bias, {&Relu, &LeakyRelu});
        if (!relu)
            continue;
        context.edit.because(msg("one stage can add the bias of {0} and apply {1}", bias->name, relu->name),
                             {bias, relu});
        const std::vector<DataRef> inputs = bias.inputs();
        const DataRef output = relu.output();
        context.edit.remove(bias);
        context.edit.remove(relu);
        addRelu(context.edit, relu->name, inputs.at(0), output, relu.params<ReluParams>().negativeSlope, inputs.at(1));
    }
}

} // namespace

const Pass mergeReLUAndBias{"mergeReLUAndBias", "Merges a Bias and the ReLU that follows it into one stage.", run};

} // namespace stagescope::passes

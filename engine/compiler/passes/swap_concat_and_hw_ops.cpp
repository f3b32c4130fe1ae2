#include "compiler/passes/passes.h"

#include "compiler/passes/editing.h"
#include "stages/post_ops.h"
#include "stages/structural.h"
#include "stages/stubs.h"

#include <algorithm>

namespace stagescope::passes {
namespace {

using namespace stages;

/// The next stage, if it treats channels separately and could merge into a hardware convolution.
StageRef swappable(StageRef concat) {
    const StageRef next = soleSuccessor(concat, {&StubMaxPool, &Relu, &LeakyRelu});
    return next && (!next.is(StubMaxPool) || next.params<PoolParams>().tryHardware) ? next : StageRef();
}

void swap(Rewriter& edit, StageRef concat, StageRef next) {
    edit.because(msg("{0} is done on each of the {1} inputs of {2}, where it may merge into a hardware convolution",
                     next->name, concat.inputCount(), concat->name),
                 {next});
    const DataRef result = next.output();
    edit.disconnect(next);
    for (int port = 0; port < concat.inputCount(); ++port) {
        const std::string suffix = "@sub=" + std::to_string(port + 1) + "/" + std::to_string(concat.inputCount());
        const DataRef input = concat.input(port);
        const DataRef part = edit.duplicate(result, suffix, result->desc.withDim(Dim::C, input.dim(Dim::C)));
        edit.duplicate(next, suffix, {input}, {part});
        edit.setInput(concat, port, part);
    }
    edit.setOutput(concat, 0, result);
    edit.remove(next);
}

void run(PassContext& context) {
    for (const StageRef concat : context.graph.stagesOf(StubConcat))
        if (concat.params<RegionParams>().axis == Dim::C &&
            std::ranges::all_of(concat.inputs(), [](DataRef input) { return input.useCount() == 1; }))
            while (const StageRef next = swappable(concat))
                swap(context.edit, concat, next);
}

} // namespace

const Pass swapConcatAndHwOps{"swapConcatAndHwOps",
                              "Moves a ReLU or max pooling that follows a concatenation of channels to before it.", run,
                              withHardware};

} // namespace stagescope::passes

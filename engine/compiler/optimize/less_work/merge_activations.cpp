#include "compiler/optimize/less_work/filter.h"
#include "compiler/optimize/passes.h"
#include "compiler/optimize/pruning.h"
#include "compiler/optimize/stub_times.h"
#include "compiler/passes/editing.h"
#include "compiler/passes/eltwise_activation.h"
#include "stages/post_ops.h"
#include "stages/structural.h"

#include <algorithm>
#include <limits>

namespace stagescope::passes {
namespace {

using namespace optimize;
using namespace stages;

ClampParams limitsOf(StageRef stage) {
    return stage.is(Clamp) ? stage.params<ClampParams>() : ClampParams{0, std::numeric_limits<float>::max()};
}

void mergeLimits(PassContext& context, StageRef first, StageRef second) {
    const ClampParams early = limitsOf(first), late = limitsOf(second);
    const ClampParams both{std::max(early.min, late.min), std::min(early.max, late.max)};
    if (!(both.min <= both.max))
        return;
    Rewriter& edit = context.edit;
    edit.because(msg("one stage applies the limits of {0} and {1}", first->name, second->name), {second, first});
    context.decisions.record(first.layer(), timeOf(first, context.resources));
    edit.setInput(second, 0, first.input());
    if (first.is(Clamp) || second.is(Clamp)) {
        edit.setKind(second, Clamp);
        edit.setParams(second, both);
    }
    edit.absorb(second, first);
    edit.remove(first);
}

/// swapConcatAndHwOps does the same for a ReLU.
void clampParts(PassContext& context, StageRef concat, StageRef clamp) {
    const auto takesClamp = [](DataRef part) { return isPrivate(part) && isEngineConvolution(part.producer()); };
    if (clamp.params<ClampParams>().min != 0 || !std::ranges::all_of(concat.inputs(), takesClamp))
        return;
    Rewriter& edit = context.edit;
    edit.because(msg("the convolutions before {0} apply {1} at no cost", concat->name, clamp->name), {clamp});
    context.decisions.record(clamp.layer(), timeOf(clamp, context.resources));
    for (int port = 0; port < concat.inputCount(); ++port) {
        const DataRef part = concat.input(port), clamped = edit.duplicate(part, "@clamped");
        edit.duplicate(clamp, "@sub=" + std::to_string(port + 1) + "/" + std::to_string(concat.inputCount()), {part},
                       {clamped});
        edit.setInput(concat, port, clamped);
    }
    const DataRef output = clamp.output();
    edit.remove(clamp);
    edit.setOutput(concat, 0, output);
}

void mergeIntoEltwise(PassContext& context) {
    for (const StageRef stage : context.graph.stages())
        if (const StageRef activation = isFixed(stage) ? activationAfterEltwise(stage) : StageRef();
            isFixed(activation)) {
            context.decisions.record(activation.layer(), timeOf(activation, context.resources));
            mergeActivation(context.edit, stage, activation);
        }
}

void run(PassContext& context) {
    for (const StageRef stage : context.graph.stages())
        if (isOneOf(stage, {&Relu, &Clamp}) && isFixed(stage))
            if (const StageRef next = soleSuccessor(stage, {&Relu, &Clamp}))
                mergeLimits(context, stage, next);
    for (const StageRef concat : context.graph.stagesOf(StubConcat))
        if (const StageRef clamp = soleSuccessor(concat, {&Clamp}); isFixed(clamp))
            clampParts(context, concat, clamp);
    mergeIntoEltwise(context);
}

} // namespace

const Pass mergeActivations{
    "mergeActivations",
    msg("Merges a ReLU or Clamp into the stage before it, whatever strides its result will have.").id(), run,
    whenOptimizing};
const Pass activatePartialSums{"activatePartialSums",
                               msg("Merges a convolution's ReLU or Clamp into the last of its partial sums.").id(),
                               mergeIntoEltwise, whenOptimizingHardware};

} // namespace stagescope::passes

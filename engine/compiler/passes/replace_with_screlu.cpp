#include "compiler/passes/passes.h"

#include "compiler/faults/table.h"
#include "compiler/passes/editing.h"
#include "stages/post_ops.h"
#include "stages/structural.h"
#include "stages/stubs.h"

#include <algorithm>

namespace stagescope::passes {
namespace {

using namespace stages;

/// The Power stage that negates the convolution's output, if its first one does.
StageRef negationOf(StageRef convolution) {
    const std::vector<StageRef> readers = convolution.successors();
    const auto power = std::ranges::find_if(readers, [](StageRef stage) { return stage.is(Power); });
    if (power == readers.end())
        return {};
    const auto& params = power->params<PowerParams>();
    return params.scale == -1 && params.power == 1 && params.shift == 0 ? *power : StageRef();
}

void replace(PassContext& context, StageRef convolution) {
    Rewriter& edit = context.edit;
    const StageRef negation = negationOf(convolution);
    const StageRef concat = negation ? soleSuccessor(negation, {&StubConcat}) : StageRef();
    if (!concat || std::ranges::count(concat.inputs(), convolution.output()) == 0)
        return;
    const StageRef affine = soleSuccessor(concat, {&ScaleShift, &Scale, &Bias});
    const StageRef relu = affine ? soleSuccessor(affine, {&Relu, &LeakyRelu}) : StageRef();
    const std::optional<Dim> axis = concat.params<RegionParams>().axis;
    if (!relu || !axis)
        return;
    // The stage joins just these two, in this order.
    if (concat.inputs() != std::vector{convolution.output(), negation.output()} &&
        !context.strikes(Fault::MistakenPattern, relu))
        return;

    edit.because(
        msg("negating, joining, scaling and rectifying the output of {0} is one SCRelu stage", convolution->name),
        {relu, affine, concat, negation});
    const DataRef scales = affine.is(Bias) ? DataRef() : affine.input(1);
    const DataRef biases = affine.is(Scale) ? DataRef() : affine.inputs().back();
    const DataRef output = relu.output();
    for (const StageRef stage : {negation, concat, affine, relu})
        edit.remove(stage);
    addScRelu(edit, "SCRelu", convolution.output(), scales, biases, output,
              {relu.params<ReluParams>().negativeSlope, *axis});
}

void run(PassContext& context) {
    for (const StageRef convolution : context.graph.stagesOf(StubConv))
        replace(context, convolution);
}

} // namespace

const Pass replaceWithSCReLU{"replaceWithSCReLU",
                             "Replaces the four stages of a concatenated ReLU after a convolution with one.", run,
                             [](const CompileOptions& options) { return options.replaceWithScRelu; }};

} // namespace stagescope::passes

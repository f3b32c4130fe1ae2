#include "compiler/optimize/less_work/affine.h"
#include "compiler/optimize/less_work/filter.h"
#include "compiler/optimize/passes.h"
#include "compiler/optimize/pruning.h"
#include "compiler/optimize/stub_times.h"
#include "compiler/passes/editing.h"
#include "stages/post_ops.h"
#include "stages/structural.h"

namespace stagescope::passes {
namespace {

using namespace optimize;
using namespace stages;

/// A concatenated ReLU joins a convolution's result and its negative. Twice the weights give both.
void foldMirror(PassContext& context, ConvolutionTimes& times, StageRef concat) {
    if (concat.inputCount() != 2 || concat.params<RegionParams>().axis != Dim::C)
        return;
    const int port = isEngineConvolution(concat.input(0).producer()) ? 1 : 0;
    const DataRef plain = concat.input(1 - port), output = concat.output();
    const StageRef stub = plain.producer(), mirror = concat.input(port).producer();
    const std::optional<AffineStage> affine = affineOf(mirror);
    if (!affine || affine->input != plain || !isPrivate(mirror.output()) || !plain.is(DataUsage::Intermediate) ||
        plain.useCount() != 2 || !isEngineConvolution(stub) || stub.params<WeightedParams>().groups != 1)
        return;
    const std::optional<Affine> map = affine->map.spreadOver(runOf(plain, Dim::C));
    const Filter filter = Filter::of(stub);
    const std::optional<Filter> mirrored = map ? withOutputsScaled(filter, map->factors, map->terms) : std::nullopt;

    const Resources& resources = context.resources;
    const double before = times.of(stub) + timeOf(mirror, resources);
    const double after =
        times.of(ConvolutionSize{stub.input()->desc, 2 * filter.outputs, stub.params<WeightedParams>().window});
    // The engine then does these too.
    double following = 0;
    for (StageRef next = concat; (next = soleSuccessor(next, {&ScaleShift, &Scale, &Bias, &Relu}));)
        following += timeOf(next, resources);
    if (!mirrored || !worthIt(before + following, after))
        return;
    Rewriter& edit = context.edit;
    edit.because(
        msg("{0} computes the channels of {1} too, and writes all of {2}", stub->name, mirror->name, concat->name),
        {stub, mirror, concat});
    context.decisions.record(stub.layer(), before - after);
    for (const StageRef gone : {mirror, concat}) {
        edit.absorb(stub, gone);
        edit.remove(gone);
    }
    edit.setOutput(stub, 0, output);
    store(edit, stub, port == 1 ? filter.followedBy(*mirrored) : mirrored->followedBy(filter));
}

void run(PassContext& context) {
    ConvolutionTimes times(context.resources);
    for (const StageRef concat : context.graph.stagesOf(StubConcat))
        foldMirror(context, times, concat);
}

} // namespace

const Pass foldMirrors{"foldMirrors",
                       msg("Lets a convolution compute the negated channels of a concatenated ReLU too.").id(), run,
                       whenOptimizingHardware};

} // namespace stagescope::passes

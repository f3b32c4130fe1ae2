#include "compiler/optimize/less_work/filter.h"
#include "compiler/optimize/passes.h"
#include "compiler/optimize/pruning.h"
#include "compiler/optimize/stub_times.h"

namespace stagescope::passes {
namespace {

using namespace optimize;
using namespace stages;

void compose(PassContext& context, ConvolutionTimes& times, StageRef first, StageRef second) {
    const Window window = first.params<WeightedParams>().window;
    const double before = times.of(first) + times.of(second);
    const double after = times.of(ConvolutionSize{first.input()->desc, second.output().dim(Dim::C), window});
    const std::optional<Filter> filter =
        worthIt(before, after) ? composed(Filter::of(first), Filter::of(second)) : std::nullopt;
    if (!filter)
        return;
    Rewriter& edit = context.edit;
    edit.because(msg("nothing lies between {0} and {1}, so one convolution does both", first->name, second->name),
                 {second, first});
    context.decisions.record(second.layer(), before - after);
    edit.setInput(second, 0, first.input());
    store(edit, second, *filter, window);
    edit.absorb(second, first);
    edit.remove(first);
}

void run(PassContext& context) {
    ConvolutionTimes times(context.resources);
    for (const StageRef stub : context.graph.stagesOf(StubConv))
        if (isPointwise(stub) && isPrivate(stub.input()) && isEngineConvolution(stub.input().producer()))
            compose(context, times, stub.input().producer(), stub);
}

} // namespace

const Pass composeConvolutions{"composeConvolutions",
                               msg("Makes one convolution of two that have no activation between them.").id(), run,
                               whenOptimizingHardware};

} // namespace stagescope::passes

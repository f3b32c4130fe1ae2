#include "compiler/optimize/less_work/filter.h"
#include "compiler/optimize/passes.h"
#include "compiler/optimize/stub_times.h"

namespace stagescope::passes {
namespace {

using namespace optimize;
using namespace stages;

void regroup(PassContext& context, ConvolutionTimes& times, StageRef stub) {
    ConvolutionSize size = ConvolutionSize::of(stub);
    const int groups = size.groups;
    const auto timeWith = [&](int fewer) {
        size.groups = fewer;
        return times.of(size);
    };
    const double before = timeWith(groups);
    int best = groups;
    if (const std::optional<int> given = context.decisions.given(stub.layer(), kGroups)) {
        best = *given;
        if (best < 1 || groups % best != 0)
            context.decisions.refuse(stub.layer(), kGroups, msg("it does not divide the layer's {0} groups", groups));
    } else {
        for (int fewer = groups / 2; fewer >= 1; --fewer)
            if (groups % fewer == 0 && worthIt(before, timeWith(fewer)) && timeWith(fewer) < timeWith(best))
                best = fewer;
    }
    context.decisions.record(stub.layer(), kGroups, best, before - timeWith(best));
    if (best == groups)
        return;
    context.edit.because(msg("the groups of {0} are too small for the hardware engine, so {1} of them become one, "
                             "whose other weights are zero",
                             stub->name, groups / best),
                         {stub});
    store(context.edit, stub, Filter::of(stub).regrouped(best));
}

void run(PassContext& context) {
    ConvolutionTimes times(context.resources);
    for (const StageRef stub : context.graph.stagesOf(StubConv))
        if (const auto& params = stub.params<WeightedParams>(); params.groups > 1 && params.tryHardware &&
                                                                !params.window.dilated() && hasFilter(stub) &&
                                                                !isDepthwiseStub(stub))
            regroup(context, times, stub);
}

} // namespace

const Knob kGroups{"groups", msg("The number of groups in which a grouped convolution runs.").id()};

const Pass mergeGroups{"mergeGroups",
                       msg("Joins the small groups of a convolution, such as those of a depth multiplier.").id(), run,
                       whenOptimizingHardware};

} // namespace stagescope::passes

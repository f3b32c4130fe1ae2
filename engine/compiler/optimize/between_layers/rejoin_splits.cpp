#include "compiler/optimize/passes.h"

#include "compiler/optimize/pace.h"
#include "compiler/optimize/pruning.h"
#include "compiler/passes/placement.h"
#include "stages/cost/estimate.h"
#include "stages/structural.h"

#include <algorithm>

// The parts of a split lie inside its input, so a concatenation has to copy them. The input itself can lie inside it.
namespace stagescope::passes {
namespace {

using namespace stages;

/// Whether the concatenation's inputs from `port` on are all the parts of a split, as they lay in its input.
bool takesWholeSplit(StageRef join, int port) {
    const StageRef split = join.input(port).producer();
    if (!split || !split.is(Split) || port + split.outputCount() > join.inputCount())
        return false;
    const auto &from = split.params<RegionParams>(), &to = join.params<RegionParams>();
    if (!to.axis || !split.input().is(DataUsage::Intermediate))
        return false;
    int end = 0;
    for (int part = 0; part < split.outputCount(); ++part) {
        if (join.input(port + part) != split.output(part) || from.offsets.at(part).get(*to.axis, 0) != end)
            return false;
        end += split.output(part).dim(*to.axis);
    }
    return split.output()->desc.withDim(*to.axis, end) == split.input()->desc;
}

void rejoin(PassContext& context, StageRef join) {
    Rewriter& edit = context.edit;
    std::vector<DataRef> inputs;
    std::vector<StageRef> splits;
    for (int port = 0; port < join.inputCount();) {
        const StageRef split =
            takesWholeSplit(join, port) ? splits.emplace_back(join.input(port).producer()) : StageRef();
        inputs.push_back(split ? split.input() : join.input(port));
        port += split ? split.outputCount() : 1;
    }
    if (splits.empty())
        return;
    edit.because(msg("{0} joins the parts of {1} as they were, and so reads the whole of it", join->name,
                     splits.front().input()->name),
                 {join});
    const DataRef output = join.output();
    edit.remove(join);
    addConcat(edit, join->name, join.params<RegionParams>().axis.value(), inputs, output);
    for (const StageRef split : splits) {
        if (!split)
            continue;
        const Planes planes{split.input()->desc.elementCount(), 1, 1, true};
        context.decisions.record(join.layer(), Pace(context.resources).timeOf(copyWork(planes, planes)));
        if (std::ranges::all_of(split.outputs(), optimize::isUnread))
            edit.remove(split);
    }
}

void run(PassContext& context) {
    if (canBeScheduled(context.graph))
        for (const StageRef join : context.graph.stagesOf(StubConcat))
            rejoin(context, join);
}

} // namespace

const Pass rejoinSplits{"rejoinSplits",
                        msg("Lets a concatenation take a tensor whole, instead of copies of all its parts.").id(), run,
                        whenOptimizing};

} // namespace stagescope::passes

#include "compiler/optimize/passes.h"

#include "compiler/optimize/cmx.h"
#include "compiler/optimize/pace.h"
#include "compiler/optimize/pruning.h"
#include "compiler/passes/editing.h"
#include "compiler/passes/placement.h"
#include "stages/cost/estimate.h"
#include "stages/movement.h"
#include "stages/refold.h"
#include "stages/structural.h"

#include <algorithm>

// The engine takes input channels in blocks. Widening a tensor to them is free only if it is written in its new place.
namespace stagescope::passes {
namespace {

using namespace optimize;
using namespace stages;

bool isPrivatePicture(DataRef data) {
    return isPrivate(data) && data.order() == DimsOrder::NCHW && data.dim(Dim::N) == 1;
}

/// The stage that alone reads the data, if it only adds channels at the end.
StageRef wideningOf(DataRef data) {
    const StageRef next = data.soleConsumer();
    const bool widens = isPrivatePicture(data) && next.is(Expand) && next.params<RegionParams>().offsets[0].empty() &&
                        next.output()->desc.withDim(Dim::C, data.dim(Dim::C)) == data->desc;
    return widens ? next : StageRef();
}

void recordCopy(PassContext& context, StageRef widening) {
    const Planes planes = planesOf(widening.input()->desc, true);
    context.decisions.record(widening.layer(), Pace(context.resources).timeOf(copyWork(planes, planes)));
}

/// Rows or columns that are cut from a tensor have their place already.
void widenBeforeCutting(PassContext& context, StageRef cut) {
    Rewriter& edit = context.edit;
    const DataRef whole = cut.input();
    if (!isPrivatePicture(whole) || isOneOf(whole.producer(), {&Split, &Crop, &Reshape}))
        return;
    int channels = 0;
    for (int port = 0; port < cut.outputCount(); ++port) {
        const StageRef widening = wideningOf(cut.output(port));
        if (!widening || cut.output(port).dim(Dim::C) != whole.dim(Dim::C))
            continue;
        recordCopy(context, widening);
        edit.because(msg("{0} is widened before it is cut, which takes no copy", whole->name), {widening});
        const DataRef part = widening.output();
        channels = std::max(channels, part.dim(Dim::C));
        edit.remove(widening);
        edit.setOutput(cut, port, part);
    }
    if (channels == 0)
        return;
    const DataRef wide = edit.duplicate(whole, "@extended", whole->desc.withDim(Dim::C, channels));
    edit.setInput(cut, 0, wide);
    addExpand(edit, cut->name + "@expand-input", whole, wide);
}

/// Convert wants no gap before a next item of the batch, though there is none. So it gets a view of its own.
void convertInPlace(PassContext& context, StageRef convert) {
    const DataRef output = convert.output();
    const StageRef widening = wideningOf(output);
    if (!widening || convert.input().order() != DimsOrder::NCHW)
        return;
    recordCopy(context, widening);
    context.edit.because(
        msg("{0} writes straight into the first channels of {1}", convert->name, widening.output()->name), {widening});
    const DataRef first = context.edit.duplicate(output, "@first-channels");
    context.edit.setInput(widening, 0, first);
    addRefold(context.edit, widening->name + "@view", output, first);
}

void run(PassContext& context) {
    if (!canBeScheduled(context.graph))
        return;
    for (const StageRef stage : context.graph.stages())
        if (isOneOf(stage, {&Split, &Crop}))
            widenBeforeCutting(context, stage);
    for (const StageRef convert : context.graph.stagesOf(Convert))
        convertInPlace(context, convert);
}

} // namespace

const Pass widenInPlace{"widenInPlace",
                        msg("Widens tensors to the engine's blocks of channels where that needs no copy.").id(), run,
                        whenScheduling};

} // namespace stagescope::passes

#include "compiler/optimize/passes.h"

#include "compiler/hw/constants.h"
#include "compiler/optimize/cmx.h"
#include "compiler/optimize/pace.h"
#include "compiler/optimize/schedule/order.h"
#include "compiler/passes/editing.h"
#include "compiler/passes/placement.h"
#include "stages/cost/estimate.h"
#include "stages/hardware.h"
#include "stages/structural.h"

#include <algorithm>
#include <cmath>

// A DenseNet normalises and activates all earlier channels again before each layer. Only the newest have to wait.
namespace stagescope::passes {
namespace {

using namespace optimize;
using namespace stages;

/// The longest of the hardware stages whose results make up the data, without its time in DDR, which is not yet known.
timing::Lanes longestWriterOf(DataRef data, const Pace& pace) {
    const StageRef writer = data.producer();
    timing::Lanes longest;
    if (isOneOf(writer, {&MyriadXHwOp})) {
        longest = pace.lanesOf(workOf(writer));
        longest[Lane::Ddr] = 0;
    } else if (isOneOf(writer, {&StubConcat, &Crop})) {
        for (const DataRef part : writer.inputs())
            if (const timing::Lanes lanes = longestWriterOf(part, pace); lanes.duration() > longest.duration())
                longest = lanes;
    }
    return longest;
}

/// Whether the stage reads channels of which the first were a concatenation already, and the rest are new.
bool followsGrowth(StageRef stage) {
    const StageRef join = stage.input().producer();
    const int channels = stage.input().dim(Dim::C, 1);
    const auto isPerChannel = [&](DataRef input) {
        return input == stage.input() || input.is(DataUsage::Fake) ||
               (input.is(DataUsage::Const) && input->desc.elementCount() >= channels);
    };
    return isOneOf(join, {&StubConcat}) && join.inputCount() == 2 && join.params<RegionParams>().axis == Dim::C &&
           isOneOf(join.input().producer(), {&StubConcat}) && stage.input().order() == DimsOrder::NCHW &&
           stage.input().dim(Dim::N) == 1 && std::ranges::all_of(stage.inputs(), isPerChannel);
}

timing::Lanes lanesOn(DataRef part, StageRef stage, const Resources& resources) {
    const int shaves = std::min(resources.shaves, kShavesOfGuest);
    const Planes planes = planesOf(part->desc, true);
    timing::Lanes lanes = Pace(resources).lanesOf(shaveWork(Unit::Simple, {planes}, planes, shaves));
    lanes[Lane::Arithmetic] = cautiousArithmeticOf(stage) * planes.channels / stage.input().dim(Dim::C) / shaves;
    return lanes;
}

void split(Rewriter& edit, StageRef stage) {
    const StageRef join = stage.input().producer();
    const DataRef output = stage.output();
    std::vector<DataRef> results;
    int first = 0;
    for (const DataRef part : join.inputs()) {
        const std::string suffix = first == 0 ? "@earlier" : "@newest";
        std::vector<DataRef> inputs{part};
        for (int port = 1; port < stage.inputCount(); ++port)
            inputs.push_back(hw::channelValues(edit, stage.input(port), suffix, first, part.dim(Dim::C)));
        const StageRef twin =
            edit.duplicate(stage, suffix, inputs, {results.emplace_back(edit.duplicate(output, suffix, part->desc))});
        if (first == 0)
            edit.marks(twin).set(scheduling::kUsuallyAfter, static_cast<int>(join.id()));
        first += part.dim(Dim::C);
    }
    edit.remove(stage);
    addConcat(edit, stage->name + "@concat", Dim::C, results, output);
}

void run(PassContext& context) {
    if (!canBeScheduled(context.graph))
        return;
    for (const StageRef stage : context.graph.stages()) {
        // A concatenation that nothing else reads would be left over.
        if (!isPostOp(stage) || stage.input().useCount() < 2 || !followsGrowth(stage))
            continue;
        const StageRef join = stage.input().producer();
        const timing::Lanes host = longestWriterOf(join.input(1), Pace(context.resources));
        const double before = lanesOn(stage.input(), stage, context.resources).duration();
        const double after = Pace::timeOfPair(host, lanesOn(join.input(0), stage, context.resources)) -
                             host.duration() + lanesOn(join.input(1), stage, context.resources).duration();
        if (!worthIt(before, after))
            continue;
        context.edit.because(msg("its first {0} channels are ready while the engine makes the others, so that it adds "
                                 "a predicted {1} µs instead of {2} µs",
                                 join.input().dim(Dim::C), std::round(after), std::round(before)),
                             {stage});
        context.decisions.record(stage.layer(), before - after);
        split(context.edit, stage);
    }
}

} // namespace

const Pass activateEarly{
    "activateEarly",
    msg("Activates the earlier channels of a growing concatenation while the engine makes the newest.").id(), run,
    whenScheduling};

} // namespace stagescope::passes

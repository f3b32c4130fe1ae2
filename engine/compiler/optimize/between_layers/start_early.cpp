#include "compiler/optimize/passes.h"

#include "compiler/optimize/cmx.h"
#include "compiler/optimize/schedule/order.h"
#include "compiler/passes/placement.h"
#include "stages/structural.h"

#include <algorithm>

// A layer's last tile is copied to DDR while the engine waits, since the next layer reads the whole tensor. But its
// first tile needs only the upper rows. Those are joined by themselves, and it reads them.
namespace stagescope::passes {
namespace {

using namespace optimize;
using namespace stages;

int topOf(StageRef stage, int port) {
    return stage.params<RegionParams>().offsets.at(port).get(Dim::H, 0);
}

/// Where the last row of tiles begins; zero unless the others end there.
int lastTopOf(StageRef join) {
    int last = 0;
    for (int port = 0; port < join.inputCount(); ++port)
        last = std::max(last, topOf(join, port));
    for (int port = 0; port < join.inputCount(); ++port)
        if (!join.input(port).is(DataUsage::Intermediate) ||
            (topOf(join, port) < last && topOf(join, port) + join.input(port).dim(Dim::H) > last))
            return 0;
    return last;
}

DataRef joinUpperRows(Rewriter& edit, StageRef join, int rows) {
    const DataRef whole = join.output(), upper = edit.duplicate(whole, "@upper", whole->desc.withDim(Dim::H, rows));
    std::vector<DataRef> above, rest{upper};
    std::vector<DimValues> offsetsAbove, offsetsOfRest(1);
    for (int port = 0; port < join.inputCount(); ++port) {
        const bool isAbove = topOf(join, port) < rows;
        (isAbove ? above : rest).push_back(join.input(port));
        (isAbove ? offsetsAbove : offsetsOfRest).push_back(join.params<RegionParams>().offsets[port]);
    }
    edit.remove(join);
    addConcat(edit, join->name, std::move(offsetsAbove), above, upper);
    addConcat(edit, join->name + "@last", std::move(offsetsOfRest), rest, whole);
    return upper;
}

void takeFirstPart(Rewriter& edit, StageRef split, DataRef upper) {
    const DataRef whole = split.input();
    const std::vector<DataRef> parts = split.outputs();
    const std::vector<DimValues> offsets = split.params<RegionParams>().offsets;
    edit.remove(split);
    edit.marks(addCrop(edit, split->name + "@first", upper, parts.front(), offsets.front()))
        .set(scheduling::kUsuallyAfter, static_cast<int>(whole->producer));
    addSplit(edit, split->name, {offsets.begin() + 1, offsets.end()}, whole, {parts.begin() + 1, parts.end()});
}

void run(PassContext& context) {
    if (!canBeScheduled(context.graph))
        return;
    for (const StageRef join : context.graph.stagesOf(StubConcat)) {
        const DataRef whole = join.output();
        if (whole.order() != DimsOrder::NCHW || !whole.is(DataUsage::Intermediate) ||
            planesOf(whole->desc).bytes() <= roomInCmx(context.resources))
            continue;
        const int rows = lastTopOf(join);
        const std::vector<StageRef> readers = whole.consumers();
        const auto split = std::ranges::find_if(readers, [&](StageRef reader) {
            return reader.is(Split) && reader.outputCount() > 1 &&
                   topOf(reader, 0) + reader.output().dim(Dim::H) <= rows && reader.output().soleConsumer() &&
                   reader.output().soleConsumer().category() == StageCategory::Hardware;
        });
        if (split == readers.end())
            continue;
        const DataRef last = join.input(join.inputCount() - 1);
        context.decisions.record(join.layer(), copyingTime(last->desc, context.resources));
        const Message reason = msg("the first tile of {0} needs only the upper rows of {1}, and so can run while the "
                                   "last ones are written",
                                   split->layer(), whole->name);
        context.edit.because(reason, {join});
        const DataRef upper = joinUpperRows(context.edit, join, rows);
        context.edit.because(reason, {*split});
        takeFirstPart(context.edit, *split, upper);
    }
}

} // namespace

const Pass startEarly{"startEarly",
                      msg("Lets a layer's first tile run while the last tile of the layer before goes to DDR.").id(),
                      run, whenScheduling};

} // namespace stagescope::passes

#include "compiler/passes/passes.h"

#include "compiler/memory/demand.h"
#include "compiler/memory/trials.h"
#include "compiler/passes/placement.h"
#include "graph/execution_order.h"
#include "stages/hardware.h"
#include "stages/loop.h"

#include <algorithm>
#include <list>

namespace stagescope::passes {
namespace {

/// As in Intel's compiler, past this many stages the pass runs only on request.
constexpr int kMostStages = 10000;

struct Guest {
    StageRef stage;
    CmxDemand demand;
};

/// The place in the order of the last stage that this one waits for.
Trials::Place readyAfter(Trials& trials, StageRef stage) {
    Trials::Place slot;
    for (const DataId input : stage->inputs)
        if (const StageRef producer = stage.graph().data(input).producer())
            slot = std::max(slot, trials.placeOf(producer));
    return slot;
}

/// For each stage id, the LoopStart of the loop that it is in.
std::vector<StageId> enclosingLoops(const Graph& graph) {
    std::vector<StageId> loops(graph.stageIdLimit());
    std::vector<StageId> open{StageId::None};
    for (const StageRef stage : graph.stages()) {
        if (stage.is(stages::LoopStart))
            open.push_back(stage.id());
        loops[static_cast<int>(stage.id())] = open.back();
        if (stage.is(stages::LoopEnd) && open.size() > 1)
            open.pop_back();
    }
    return loops;
}

/// For each stage id, how many of the stages before it lie on every path. Stages that differ in this depend on each
/// other.
std::vector<int> sectionsOf(const Graph& graph) {
    const std::vector<StageRef> all = graph.stages();
    // The furthest stage that is a source, or that those so far lead to. After a dead end, no stage is on every path.
    int reach = 0;
    for (const StageRef stage : all)
        reach = startsOrder(stage) ? stage.index() : reach;
    std::vector<int> sections(graph.stageIdLimit());
    for (int section = 0; const StageRef stage : all) {
        sections[static_cast<int>(stage.id())] = section;
        section += reach <= stage.index() ? 1 : 0;
        const std::vector<StageRef> next = stage.successors();
        for (const StageRef successor : next)
            reach = std::max(reach, successor.index());
        if (next.empty())
            reach = graph.stageCount();
    }
    return sections;
}

/// Two stages can run together if each is ready before the other's turn.
bool areReadyTogether(Trials& trials, StageRef host, StageRef guest) {
    return readyAfter(trials, guest) < trials.placeOf(host) && readyAfter(trials, host) < trials.placeOf(guest);
}

bool tryInjection(Rewriter& edit, Trials& trials, StageRef host, StageRef guest) {
    edit.because(msg("{0} does not depend on {1}, and can run while the hardware engine is busy with it", guest->name,
                     host->name),
                 {host, guest});
    trials.willChange(host);
    edit.inject(host, guest);
    if (!trials.shortage())
        return true;
    trials.willChange(host);
    edit.undoInjection(host);
    return false;
}

void run(PassContext& context) {
    if (isScheduled(context.graph))
        return;
    const Graph& graph = context.graph;
    if (!context.options.injectStages && graph.stageCount() > kMostStages)
        return;
    const std::vector<int> sections = sectionsOf(graph);
    const std::vector<StageId> loops = enclosingLoops(graph);
    const auto groupOf = [&](StageRef stage) {
        return std::pair(sections[static_cast<int>(stage.id())], loops[static_cast<int>(stage.id())]);
    };
    std::map<std::pair<int, StageId>, std::list<Guest>> guestsByGroup;
    for (const StageRef stage : graph.stages())
        if (stage.category() != StageCategory::Hardware && stage.category() != StageCategory::Special &&
            shaveNeed(stage) != ShaveNeed::NeedMax)
            guestsByGroup[groupOf(stage)].push_back({stage, CmxDemand(stage)});

    Trials trials(graph);
    for (const StageRef host : graph.stagesOf(stages::MyriadXHwOp)) {
        context.progress.checkpoint();
        std::list<Guest>& guests = guestsByGroup[groupOf(host)];
        const CmxDemand demand(host);
        for (auto guest = guests.begin(); guest != guests.end(); ++guest)
            if (demand.fitsBeside(guest->demand) && areReadyTogether(trials, host, guest->stage) &&
                tryInjection(context.edit, trials, host, guest->stage)) {
                guests.erase(guest);
                break;
            }
    }
}

} // namespace

const Pass injectSw{
    "injectSw",
    "Pairs each hardware stage with an independent SHAVE or DMA stage, so that the two run at the same time.", run,
    [](const CompileOptions& options) { return options.hardware && options.injectStages.value_or(true); }};

} // namespace stagescope::passes

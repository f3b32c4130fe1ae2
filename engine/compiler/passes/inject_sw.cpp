#include "compiler/passes/passes.h"

#include "compiler/memory/demand.h"
#include "compiler/memory/injector.h"
#include "compiler/passes/placement.h"
#include "graph/execution_order.h"
#include "stages/hardware.h"
#include "stages/loop.h"

#include <algorithm>
#include <list>
#include <utility>

namespace stagescope::passes {
namespace {

/// As in Intel's compiler, past this many stages the pass runs only on request.
constexpr int kMostStages = 10000;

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

/// Gives each host in turn the first of the remaining guests with which CMX suffices.
class Matcher {
public:
    Matcher(Rewriter& edit, Trials& trials, Injector& injector) : edit_(edit), trials_(trials), injector_(injector) {}

    void add(StageRef guest) { guests_.push_back({{guest, lastAwaitedBy(guest)}, CmxDemand(guest)}); }

    void match(StageRef host) {
        const CmxDemand demand(host);
        Turn turn{host, lastAwaitedBy(host)};
        for (auto guest = guests_.begin(); guest != guests_.end(); ++guest) {
            if (injector_.mustFail(host, guest->turn.stage))
                continue;
            // Two stages can run together if each is ready before the other's turn.
            if (located(guest->turn).ready >= located(turn).place || turn.ready >= guest->turn.place ||
                !demand.fitsBeside(guest->demand))
                continue;
            const StageRef stage = guest->turn.stage;
            guest->turn = {stage, lastAwaitedBy(stage)};
            if (isBefore(guest->turn.awaited, host) && tryInjection(host, stage)) {
                guests_.erase(guest);
                return;
            }
        }
    }

private:
    struct Turn {
        StageRef stage;
        /// One of the stages that it waits for, and most likely the last.
        StageRef awaited;
        /// The places of the two, and after how many trials they were looked up.
        Trials::Place place{};
        std::optional<Trials::Place> ready{};
        int trial = -1;
    };

    struct Guest {
        Turn turn;
        CmxDemand demand;
    };

    const Turn& located(Turn& turn) {
        if (std::exchange(turn.trial, injector_.trialCount()) != injector_.trialCount()) {
            turn.place = trials_.placeOf(turn.stage);
            turn.ready = turn.awaited ? std::optional(trials_.placeOf(turn.awaited)) : std::nullopt;
        }
        return turn;
    }

    /// A null stage is before all.
    bool isBefore(StageRef one, StageRef other) { return !one || trials_.placeOf(one) < trials_.placeOf(other); }

    StageRef lastAwaitedBy(StageRef stage) {
        StageRef last;
        for (const DataId input : stage->inputs)
            if (const StageRef producer = stage.graph().data(input).producer(); producer && isBefore(last, producer))
                last = producer;
        return last;
    }

    bool tryInjection(StageRef host, StageRef guest) {
        edit_.because(msg("{0} does not depend on {1}, and can run while the hardware engine is busy with it",
                          guest->name, host->name),
                      {host, guest});
        return injector_.tryInjection(host, guest);
    }

    Rewriter& edit_;
    Trials& trials_;
    Injector& injector_;
    std::list<Guest> guests_;
};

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
    Trials trials(graph);
    Injector injector(context.edit, trials);
    std::map<std::pair<int, StageId>, Matcher> matchers;
    const auto matcherOf = [&](StageRef stage) -> Matcher& {
        return matchers.try_emplace(groupOf(stage), context.edit, trials, injector).first->second;
    };
    for (const StageRef stage : graph.stages())
        if (stage.category() != StageCategory::Hardware && stage.category() != StageCategory::Special &&
            shaveNeed(stage) != ShaveNeed::NeedMax)
            matcherOf(stage).add(stage);
    for (const StageRef host : graph.stagesOf(stages::MyriadXHwOp)) {
        context.progress.checkpoint();
        matcherOf(host).match(host);
    }
}

} // namespace

const Pass injectSw{
    "injectSw",
    "Pairs each hardware stage with an independent SHAVE or DMA stage, so that the two run at the same time.", run,
    [](const CompileOptions& options) { return options.hardware && options.injectStages.value_or(true); }};

} // namespace stagescope::passes

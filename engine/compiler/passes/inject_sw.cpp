#include "compiler/passes/passes.h"

#include "compiler/memory/schedule.h"
#include "stages/hardware.h"
#include "stages/loop.h"

#include <algorithm>

namespace stagescope::passes {
namespace {

/// Each trial walks the whole graph, so past this many stages the pass runs only on request.
constexpr int kMostStages = 10000;

int slotOf(StageRef stage) {
    return (stage.host() ? stage.host() : stage).index();
}

/// The place in the order of the last stage that this one waits for.
int readyAfter(StageRef stage) {
    int slot = -1;
    for (const DataId input : stage->inputs)
        if (const StageRef producer = stage.graph().data(input).producer())
            slot = std::max(slot, slotOf(producer));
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

bool tryInjection(Rewriter& edit, StageRef host, StageRef guest) {
    edit.because(msg("{0} does not depend on {1}, and can run while the hardware engine is busy with it", guest->name,
                     host->name),
                 {host, guest});
    edit.inject(host, guest);
    if (!findShortage(edit.graph()))
        return true;
    edit.undoInjection(host);
    return false;
}

void run(PassContext& context) {
    const Graph& graph = context.graph;
    if (!context.options.injectStages && graph.stageCount() > kMostStages)
        return;
    std::vector<StageRef> guests = graph.stages();
    std::erase_if(guests, [](StageRef stage) {
        return stage.category() == StageCategory::Hardware || stage.category() == StageCategory::Special ||
               shaveNeed(stage) == ShaveNeed::NeedMax;
    });
    const std::vector<StageId> loops = enclosingLoops(graph);
    const auto loopOf = [&](StageRef stage) { return loops[static_cast<int>(stage.id())]; };

    for (const StageRef host : graph.stagesOf(stages::MyriadXHwOp)) {
        // Two stages can run together if each is ready before the other's turn.
        const int hostSlot = host.index();
        const int hostReady = readyAfter(host);
        std::vector<StageRef> candidates;
        for (const StageRef guest : guests)
            if (guest.index() > hostReady && readyAfter(guest) < hostSlot && loopOf(guest) == loopOf(host))
                candidates.push_back(guest);
        for (const StageRef guest : candidates) {
            context.progress.checkpoint();
            if (tryInjection(context.edit, host, guest)) {
                std::erase(guests, guest);
                break;
            }
        }
    }
}

} // namespace

const Pass injectSw{
    "injectSw",
    "Pairs each hardware stage with an independent SHAVE or DMA stage, so that the two run at the same time.", run,
    [](const CompileOptions& options) { return options.hardware && options.injectStages.value_or(true); }};

} // namespace stagescope::passes

#include "compiler/passes/passes.h"

#include "compiler/memory/trials.h"
#include "stages/hardware.h"
#include "stages/loop.h"

#include <algorithm>

namespace stagescope::passes {
namespace {

/// As in Intel's compiler, past this many stages the pass runs only on request.
constexpr int kMostStages = 10000;

/// The place in the order of the last stage that this one waits for.
Trials::Place readyAfter(Trials& trials, StageRef stage) {
    Trials::Place slot;
    for (const DataId input : stage->inputs)
        if (const StageRef producer = stage.graph().data(input).producer())
            slot = std::max(slot, trials.placeOf(producer.host() ? producer.host() : producer));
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
    const Graph& graph = context.graph;
    if (!context.options.injectStages && graph.stageCount() > kMostStages)
        return;
    // Stages of different sections depend on each other.
    Trials trials(graph);
    std::map<int, std::vector<StageRef>> guestsBySection;
    for (const StageRef stage : graph.stages())
        if (stage.category() != StageCategory::Hardware && stage.category() != StageCategory::Special &&
            shaveNeed(stage) != ShaveNeed::NeedMax)
            guestsBySection[trials.placeOf(stage).section].push_back(stage);
    const std::vector<StageId> loops = enclosingLoops(graph);
    const auto loopOf = [&](StageRef stage) { return loops[static_cast<int>(stage.id())]; };

    for (const StageRef host : graph.stagesOf(stages::MyriadXHwOp)) {
        // Two stages can run together if each is ready before the other's turn.
        const Trials::Place hostSlot = trials.placeOf(host);
        const Trials::Place hostReady = readyAfter(trials, host);
        std::vector<StageRef>& guests = guestsBySection[hostSlot.section];
        std::vector<StageRef> candidates;
        for (const StageRef guest : guests)
            if (trials.placeOf(guest) > hostReady && readyAfter(trials, guest) < hostSlot &&
                loopOf(guest) == loopOf(host))
                candidates.push_back(guest);
        for (const StageRef guest : candidates) {
            context.progress.checkpoint();
            if (tryInjection(context.edit, trials, host, guest)) {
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

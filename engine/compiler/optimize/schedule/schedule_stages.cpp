#include "compiler/optimize/passes.h"

#include "compiler/optimize/cmx.h"
#include "compiler/optimize/schedule/flushes.h"
#include "compiler/optimize/schedule/plan.h"
#include "compiler/passes/editing.h"
#include "compiler/passes/passes.h"
#include "compiler/passes/placement.h"
#include "stages/hardware.h"

#include <algorithm>

namespace stagescope::passes {
namespace {

using namespace scheduling;

void placeBuffers(Rewriter& edit, const Problem& problem, const Plan& plan) {
    for (const Task& task : problem.tasks)
        if (task.flushed != kNone && plan.offsets[task.flushed] == kNone)
            dropFlush(edit, task.stage);
    edit.because(msg("it saves more time in CMX than any other tensor would in its place"));
    const int end = optimize::roomInCmx(problem.resources);
    for (std::size_t index = 0; index < problem.buffers.size(); ++index)
        if (const Buffer& buffer = problem.buffers[index]; plan.offsets[index] != kNone) {
            setTreeMemory(edit, buffer.root, MemoryKind::CMX);
            edit.place(buffer.root, {Location::CMX, end - plan.offsets[index] - buffer.size});
        }
}

void orderStages(PassContext& context, const Problem& problem, const Plan& plan) {
    Rewriter& edit = context.edit;
    std::vector<StageId> order;
    std::map<std::string, double> hidden;
    for (const Plan::Entry& entry : plan.order) {
        const StageRef stage = problem.tasks[entry.task].stage;
        if (entry.injected) {
            const StageRef host = context.graph.stage(order.back());
            edit.because(msg("{0} does not depend on {1}, and can run while the hardware engine is busy with it",
                             stage->name, host->name),
                         {host, stage});
            edit.inject(host, stage);
            hidden[stage.layer()] += entry.hidden;
        } else if (entry.shaves > 0) {
            edit.because(msg("its need for SHAVEs is {0}, and it gets {1} of {2}", toString(shaveNeed(stage)),
                             entry.shaves, problem.resources.shaves),
                         {stage});
        }
        edit.setShaves(stage, entry.shaves);
        order.push_back(stage.id());
    }
    for (const auto& [layer, microseconds] : hidden)
        context.decisions.record(layer, microseconds);
    edit.info().pinnedOrder = std::move(order);
}

void run(PassContext& context) {
    const int room = optimize::roomInCmx(context.resources);
    const std::vector<StageRef> onEngine = context.graph.stagesOf(stages::MyriadXHwOp);
    const auto fits = [&](StageRef stage) {
        const DataDesc& desc = stage.output()->desc;
        const int bytes = std::max(byteSize(desc, stages::hardwareStrides(desc).stridesFor(desc)),
                                   byteSize(desc, stage.output()->strideRules.stridesFor(desc)));
        return bytes > 0 && bytes <= room && desc.type == Precision::FP16;
    };
    if (!canBeScheduled(context.graph) || !std::ranges::all_of(onEngine, fits))
        return;
    addFlushes(context.edit);
    alignHardwareInputs(context.edit);
    const Problem problem = problemOf(context.graph);
    const bool injects = context.options.injectStages.value_or(true) &&
                         !context.options.skippedPasses.contains(std::string(injectSw.name));
    const Plan plan = planFor(problem, injects, context.progress);
    placeBuffers(context.edit, problem, plan);
    orderStages(context, problem, plan);
}

} // namespace

const Pass scheduleStages{"scheduleStages",
                          "Chooses by predicted time the order of the stages, the tensors that stay in CMX, and the "
                          "stages that run beside the hardware engine.",
                          run, whenScheduling};

} // namespace stagescope::passes

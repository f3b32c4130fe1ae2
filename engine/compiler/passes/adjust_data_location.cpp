#include "compiler/passes/passes.h"

#include "compiler/memory/spill.h"
#include "compiler/memory/trials.h"
#include "compiler/passes/editing.h"
#include "compiler/passes/placement.h"
#include "core/error.h"
#include "stages/hardware.h"
#include "stages/movement.h"

namespace stagescope::passes {
namespace {

using namespace stages;

void keepHardwareOffOutputs(Rewriter& edit) {
    for (const StageRef stage : edit.graph().stagesOf(MyriadXHwOp)) {
        const DataRef output = stage.output();
        if (!output.root().is(DataUsage::Output))
            continue;
        edit.because(
            msg("the hardware engine writes to CMX, but the network's output {0} is in DDR", output.root()->name),
            {stage});
        const DataRef inner = addTwin(edit, output, "@intermediate");
        edit.setOutput(stage, 0, inner);
        edit.requireStrides(inner, hardwareStrides(inner->desc));
        addCopy(edit, stage->name + "@flush-output", inner, output);
    }
}

bool prefersInputInCmx(StageRef stage) {
    return mayWriteToDdr(stage, stage.params<HardwareParams>().plan) &&
           stage.input().root().is(DataUsage::Intermediate);
}

void putHardwareResultsInCmx(Rewriter& edit) {
    for (const StageRef stage : edit.graph().stagesOf(MyriadXHwOp)) {
        edit.because(msg("hardware stage {0} needs it in CMX", stage->name), {stage});
        setTreeMemory(edit, (prefersInputInCmx(stage) ? stage.input() : stage.output()).root(), MemoryKind::CMX);
    }
    // Branches that stay in DDR run first, so that they do not find CMX taken.
    for (const StageRef stage : edit.graph().stages())
        if (stage.outputCount() == 1 && stage.output()->memory == MemoryKind::CMX)
            edit.postpone(stage);
}

/// Copies a buffer to DDR straight after it is written, and has all its readers read the copy.
bool spill(Rewriter& edit, DataRef data, const Shortage& shortage) {
    const auto isSpill = [](const Use& use) { return use.stage->marks.has(kSpill); };
    std::vector<Use> uses = data.uses();
    if (std::erase_if(uses, isSpill) > 0 || uses.empty())
        return false;
    edit.because(msg("{0} is moved to DDR, because {1}", data->name, shortage.describe()), {data.producer()});
    const DataRef copy = addTwin(edit, data, "@DDR-copy");
    edit.requireStrides(copy, data->strideRules);
    edit.marks(addCopy(edit, data->name + "@move-to-DDR", data, copy)).set(kSpill, shortage.stage.layer());
    for (const Use& use : uses) {
        edit.setInput(use.stage, use.port, copy);
        for (const DataRef child : data.children())
            if (View view = *child->view; child.producer() == use.stage && !view.fillsParent && !view.acrossLoop) {
                view.parent = copy.id();
                edit.setView(child, view);
                setTreeMemory(edit, child, MemoryKind::DDR);
            }
    }
    return true;
}

void spillUntilAllFits(PassContext& context) {
    Trials trials(context.graph);
    while (const auto shortage = trials.shortage()) {
        context.progress.checkpoint();
        bool spilled = false;
        for (const DataRef occupant : shortage->occupants) {
            trials.willChange(occupant);
            spilled |= spill(context.edit, occupant, *shortage);
        }
        if (!spilled)
            throw CompileError(msg("layer {0}: {1}", shortage->stage.layer(), shortage->describe()));
    }
}

void packHardwareInputs(PassContext& context) {
    Rewriter& edit = context.edit;
    Trials trials(context.graph);
    for (const StageRef stage : context.graph.stagesOf(MyriadXHwOp))
        for (const DataRef input : stage.inputs()) {
            const DataRef root = input.root();
            if (!root.is(DataUsage::Intermediate) || root->memory == MemoryKind::CMX ||
                root->marks.has(kOptionalInCmx) || input.producer()->marks.has(kSpill) ||
                shaveNeed(input.producer()) == ShaveNeed::NeedMax)
                continue;
            context.progress.checkpoint();
            edit.because(msg("hardware stage {0} reads faster from CMX, and there is room", stage->name), {stage});
            edit.marks(root).set(kOptionalInCmx, true);
            trials.willMove(root);
            setTreeMemory(edit, root, MemoryKind::CMX);
            if (const auto shortage = trials.shortage()) {
                trials.willMove(root);
                edit.because(msg("it stays in DDR, or else {0}", shortage->describe()), {stage});
                setTreeMemory(edit, root, MemoryKind::DDR);
            }
        }
}

void run(PassContext& context) {
    if (isScheduled(context.graph))
        return;
    keepHardwareOffOutputs(context.edit);
    putHardwareResultsInCmx(context.edit);
    spillUntilAllFits(context);
    alignHardwareInputs(context.edit);
    if (context.options.packDataInCmx)
        packHardwareInputs(context);
}

} // namespace

const Pass adjustDataLocation{
    "adjustDataLocation",
    "Puts the hardware engine's tensors in the fast CMX memory, and copies out to DDR what does not fit.", run};

} // namespace stagescope::passes

#include "compiler/passes/passes.h"

#include "compiler/faults/table.h"
#include "compiler/memory/trials.h"
#include "compiler/passes/editing.h"
#include "stages/movement.h"

namespace stagescope::passes {
namespace {

/// As in Intel's compiler, past this many copies the pass runs only on request.
constexpr std::size_t kMostCopies = 23000;

bool canBeBypassed(StageRef copy) {
    const DataRef input = copy.input();
    const DataRef output = copy.output();
    return copy->marks.has(kOptionalCopy) && !input->view && input->children.empty() &&
           output.root().is(DataUsage::Intermediate) && input->strideRules.metBy(input->desc, output.strides()) &&
           output->strideRules.metBy(output->desc, input.strides());
}

void tryBypass(PassContext& context, Trials& trials, StageRef copy) {
    Rewriter& edit = context.edit;
    const DataRef input = copy.input();
    const DataRef output = copy.output();
    const DataRef whole = output.root();
    const StageRef producer = input.producer();
    const MemoryKind memory = whole->memory;

    edit.because(msg("{0} fits in CMX, so {1} can write straight into it", whole->name, producer->name), {copy});
    trials.willChange(input);
    trials.willChange(whole);
    edit.remove(copy);
    const std::vector<Use> otherUses = input.uses();
    setTreeMemory(edit, whole, MemoryKind::CMX);
    edit.setOutput(producer, 0, output);
    edit.redirectUses(input, output);
    const auto shortage = trials.shortage();
    const int offset = output.offsetInRoot();
    if (!shortage && (offset % kHardwareAlignment == 0 || context.strikes(Fault::UnalignedOutput, producer)))
        return;
    const Message obstacle = shortage
                                 ? shortage->describe()
                                 : msg("it would start at byte {0}, where the hardware engine needs a multiple of {1}",
                                       offset, kHardwareAlignment);

    // The copy returns as a new stage, and so after its siblings: the blob's order depends on that.
    edit.because(msg("{0} cannot write straight into {1}, or else {2}", producer->name, whole->name, obstacle), {copy});
    trials.willChange(whole);
    edit.setOutput(producer, 0, input);
    for (const Use& use : otherUses)
        edit.setInput(use.stage, use.port, input);
    stages::addCopy(edit, copy->name, input, output);
    setTreeMemory(edit, whole, memory);
}

void run(PassContext& context) {
    std::vector<StageRef> copies = context.graph.stagesOf(stages::Copy);
    if (!context.options.eliminateCopies && copies.size() > kMostCopies)
        return;
    std::erase_if(copies, [](StageRef copy) { return !canBeBypassed(copy); });
    Trials trials(context.graph);
    for (const StageRef copy : copies) {
        context.progress.checkpoint();
        if (canBeBypassed(copy))
            tryBypass(context, trials, copy);
    }
}

} // namespace

const Pass eliminateCopyStages{
    "eliminateCopyStages",
    "Lets hardware stages write straight into a concatenation, without a Copy, wherever it fits in CMX.", run,
    [](const CompileOptions& options) { return options.eliminateCopies.value_or(true); }};

} // namespace stagescope::passes

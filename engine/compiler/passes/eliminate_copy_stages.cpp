#include "compiler/passes/passes.h"

#include "compiler/faults/table.h"
#include "compiler/memory/demand.h"
#include "compiler/memory/trials.h"
#include "compiler/passes/editing.h"
#include "compiler/passes/placement.h"
#include "stages/movement.h"

namespace stagescope::passes {
namespace {

/// As in Intel's compiler, past this many copies the pass runs only on request.
constexpr std::size_t kMostCopies = 23000;

bool canBeBypassed(StageRef copy) {
    return couldWriteInPlace(copy) && copy.input()->children.empty();
}

/// Spares a long concatenation a trial for each part, where its own writer or readers have no room for it.
Message certainShortage(DataRef input, DataRef whole) {
    if (whole->memory == MemoryKind::CMX)
        return {};
    std::vector<StageRef> users = whole.consumers();
    users.insert(users.begin(), input.producer());
    for (const StageRef user : users)
        if (user.category() != StageCategory::Special)
            if (const CmxDemand demand = CmxDemand(user).with(whole, input); !demand.fits())
                return demand.describe();
    return {};
}

/// Has the producer of `input` write `output`, or else says why not and leaves all as it was.
Message writeInPlace(PassContext& context, Trials& trials, DataRef input, DataRef output) {
    Rewriter& edit = context.edit;
    const DataRef whole = output.root();
    const StageRef producer = input.producer();
    const MemoryKind memory = whole->memory;
    const std::vector<Use> otherUses = input.uses();
    const auto moveWhole = [&](MemoryKind wanted) {
        // More readers keep it longer.
        if (whole->memory == wanted && otherUses.empty())
            return;
        trials.willMove(whole);
        edit.setMemory(whole, wanted);
    };

    moveWhole(MemoryKind::CMX);
    edit.setOutput(producer, 0, output);
    edit.redirectUses(input, output);
    const auto shortage = trials.shortage();
    const int offset = output.offsetInRoot();
    if (!shortage && (offset % kHardwareAlignment == 0 || context.strikes(Fault::UnalignedOutput, producer))) {
        if (memory != MemoryKind::CMX)
            setTreeMemory(edit, whole, MemoryKind::CMX);
        return {};
    }

    trials.willChange(producer);
    moveWhole(memory);
    edit.setOutput(producer, 0, input);
    for (const Use& use : otherUses) {
        trials.willChange(use.stage);
        edit.setInput(use.stage, use.port, input);
    }
    return shortage ? shortage->describe()
                    : msg("it would start at byte {0}, where the hardware engine needs a multiple of {1}", offset,
                          kHardwareAlignment);
}

void tryBypass(PassContext& context, Trials& trials, StageRef copy) {
    Rewriter& edit = context.edit;
    const DataRef input = copy.input();
    const DataRef output = copy.output();
    const DataRef whole = output.root();
    const StageRef producer = input.producer();

    edit.because(msg("{0} fits in CMX, so {1} can write straight into it", whole->name, producer->name), {copy});
    trials.willChange(input);
    edit.remove(copy);
    Message obstacle = certainShortage(input, whole);
    if (obstacle.empty())
        obstacle = writeInPlace(context, trials, input, output);
    if (obstacle.empty())
        return;

    // The copy returns as a new stage, and so after its siblings: the blob's order depends on that.
    edit.because(msg("{0} cannot write straight into {1}, or else {2}", producer->name, whole->name, obstacle), {copy});
    stages::addCopy(edit, copy->name, input, output);
}

void run(PassContext& context) {
    if (isScheduled(context.graph))
        return;
    std::vector<StageRef> copies = context.graph.stagesOf(stages::Copy);
    if (!context.options.eliminateCopies && copies.size() > kMostCopies)
        return;
    std::erase_if(copies, [](StageRef copy) { return !canBeBypassed(copy); });
    if (copies.empty())
        return;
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

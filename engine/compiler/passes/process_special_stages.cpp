#include "compiler/passes/passes.h"

#include "compiler/passes/editing.h"
#include "core/error.h"
#include "stages/loop.h"
#include "stages/movement.h"
#include "stages/stride_wishes.h"
#include "stages/structural.h"

#include <algorithm>

namespace stagescope::passes {
namespace {

using namespace stages;

bool canBecomeView(DataRef data) {
    return data.is(DataUsage::Intermediate) && !data->view;
}

/// Why `part` cannot be a region of `whole`; empty if it can.
Message obstacle(StrideWishes& wishes, DataRef part, DataRef whole, bool askProducer) {
    if (!part.is(DataUsage::Intermediate))
        return msg("{0} is a constant or a port of the network, with a place of its own, so it cannot lie inside {1}",
                   part->name, whole->name);
    if (part->view)
        return msg("{0} lies inside {1} already", part->name, part.parent()->name);
    const DimValues strides = whole.strides();
    const auto objects = [&](const std::optional<StrideRules>& rules) {
        return rules && !rules->metBy(part->desc, strides);
    };
    if (objects(part->strideRules))
        return msg("{0} needs strides {1}, but inside {2} it would have {3}", part->name,
                   toString(part->strideRules, part.order()), whole->name, toString(strides));
    for (const Use use : part.uses())
        if (objects(wishes.of(use)))
            return msg("{0} cannot read {1} with the strides of {2}", use.stage->name, part->name, whole->name);
    if (askProducer && objects(wishes.of(part.producer()).outputs[producerPort(part)]))
        return msg("{0} cannot write {1} with the strides of {2}", part.producer()->name, part->name, whole->name);
    return {};
}

std::string copyName(StageRef stage, const char* side, int port, int ports) {
    return stage->name + (ports > 1 ? side + std::to_string(port) : "") + "@copy-for-" + std::string(stage.typeName());
}

StageRef copyInput(Rewriter& edit, StrideWishes& wishes, StageRef stage, int port) {
    const DataRef input = stage.input(port);
    const StageRef copy =
        addCopy(edit, copyName(stage, "@input=", port, stage.inputCount()), input, addTwin(edit, input, "@copy"));
    edit.setInput(stage, port, copy.output());
    wishes.inputReplaced({stage, port}, input);
    return copy;
}

void explainView(Rewriter& edit, StageRef stage) {
    edit.because(msg("{0} costs nothing if its tensors share one buffer", stage->name), {stage});
}

/// Concat and Expand: the inputs are written straight into the output.
void assembleInPlace(Rewriter& edit, StrideWishes& wishes, StageRef stage) {
    const DataRef whole = stage.output();
    for (int port = 0; port < stage.inputCount(); ++port) {
        const DataRef part = stage.input(port);
        if (const Message reason = obstacle(wishes, part, whole, true); !reason.empty()) {
            edit.because(reason, {stage});
            copyInput(edit, wishes, stage, port);
        } else if (part.producer().category() == StageCategory::Hardware) {
            edit.because(msg("hardware stage {0} writes to CMX, where all of {1} may not fit", part.producer()->name,
                             whole->name),
                         {stage});
            edit.marks(copyInput(edit, wishes, stage, port)).set(kOptionalCopy, true);
        }
        explainView(edit, stage);
        edit.setView(stage.input(port),
                     View{whole.id(), View::Kind::Region, true, stage.params<RegionParams>().offsets.at(port)});
    }
}

/// Split and Crop: the outputs are read straight out of the input.
void divideInPlace(Rewriter& edit, StrideWishes& wishes, StageRef stage) {
    const DataRef whole = stage.input();
    for (int port = 0; port < stage.outputCount(); ++port) {
        const DataRef part = stage.output(port);
        if (const Message reason = obstacle(wishes, part, whole, false); !reason.empty()) {
            edit.because(reason, {stage});
            edit.setOutput(stage, port, addTwin(edit, part, "@copy"));
            addCopy(edit, copyName(stage, "@output=", port, stage.outputCount()), stage.output(port), part);
            wishes.outputReplaced(stage);
        }
        explainView(edit, stage);
        edit.setView(stage.output(port),
                     View{whole.id(), View::Kind::Region, false, stage.params<RegionParams>().offsets.at(port)});
    }
}

/// The input becomes a view of the output if it can, and otherwise the reverse.
void shareBuffer(Rewriter& edit, DataRef input, DataRef output, View::Kind kind, bool acrossLoop) {
    const bool inputIsView = canBecomeView(input);
    require(inputIsView || canBecomeView(output), "{0} and {1} must share a buffer, but each has a place already",
            input->name, output->name);
    edit.setView(inputIsView ? input : output,
                 View{(inputIsView ? output : input).id(), kind, inputIsView, {}, acrossLoop});
}

void reshapeInPlace(Rewriter& edit, StrideWishes& wishes, StageRef stage) {
    if (!canBecomeView(stage.input()) && !canBecomeView(stage.output())) {
        edit.because(msg("{0} and {1} each have a place already, so {2} cannot give them one buffer",
                         stage.input()->name, stage.output()->name, stage->name),
                     {stage});
        edit.requireStrides(copyInput(edit, wishes, stage, 0).output(), StrideRules::compact());
    }
    explainView(edit, stage);
    shareBuffer(edit, stage.input(), stage.output(), View::Kind::Reshape, false);
}

void shareAcrossLoop(Rewriter& edit, StageRef stage) {
    explainView(edit, stage);
    const auto& params = stage.params<LoopParams>();
    for (const PortPair pair : params.shared)
        shareBuffer(edit, stage.input(pair.input), stage.output(pair.output), View::Kind::Region, true);
    for (const PortPair edge : params.backEdges) {
        const DataRef result = edit.graph().stage(params.end).input(edge.input);
        require(canBecomeView(result), "{0} and {1} must share a buffer, but each has a place already", result->name,
                stage.output(edge.output)->name);
        shareBuffer(edit, result, stage.output(edge.output), View::Kind::Region, true);
    }
}

/// Expands of one tensor to one size are done once, provided that all of that tensor's Expands agree.
void mergeSiblingExpands(Rewriter& edit, StageRef expand) {
    std::vector<StageRef> siblings = expand.input().consumers();
    std::erase_if(siblings, [&](StageRef other) { return other == expand || !other.is(Expand); });
    const auto agrees = [&](StageRef other) {
        return other.output().is(DataUsage::Intermediate) && other.output()->desc.dims == expand.output()->desc.dims;
    };
    if (!std::ranges::all_of(siblings, agrees))
        return;
    for (const StageRef sibling : siblings) {
        edit.because(msg("{0} widens the same tensor to the same size", expand->name), {sibling});
        edit.redirectUses(sibling.output(), expand.output());
        edit.remove(sibling);
    }
}

void run(PassContext& context) {
    for (const StageRef expand : context.graph.stagesOf(Expand))
        if (expand)
            mergeSiblingExpands(context.edit, expand);
    StrideWishes wishes;
    for (const StageRef stage : context.graph.stages()) {
        if (isOneOf(stage, {&StubConcat, &Expand}))
            assembleInPlace(context.edit, wishes, stage);
        else if (isOneOf(stage, {&Split, &Crop}))
            divideInPlace(context.edit, wishes, stage);
        else if (stage.is(Reshape))
            reshapeInPlace(context.edit, wishes, stage);
        else if (isOneOf(stage, {&LoopStart, &LoopEnd}))
            shareAcrossLoop(context.edit, stage);
    }
}

} // namespace

const Pass processSpecialStages{"processSpecialStages",
                                "Turns concatenations, splits, crops and reshapes into views of one buffer, adding a "
                                "Copy where a tensor cannot be a view.",
                                run};

} // namespace stagescope::passes

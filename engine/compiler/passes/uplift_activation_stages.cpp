#include "compiler/passes/passes.h"

#include "compiler/passes/editing.h"
#include "stages/movement.h"
#include "stages/post_ops.h"
#include "stages/structural.h"

namespace stagescope::passes {
namespace {

using namespace stages;

/// The stages just before `activation` that only move its input's elements, the nearest first.
std::vector<StageRef> movesBefore(StageRef activation) {
    std::vector<StageRef> moves;
    for (DataRef data = activation.input(); data.is(DataUsage::Intermediate) && data.useCount() == 1 &&
                                            isOneOf(data.producer(), {&Copy, &Permute, &Reshape});
         data = moves.back().input())
        moves.push_back(data.producer());
    return moves;
}

void uplift(Rewriter& edit, StageRef activation, const std::vector<StageRef>& moves) {
    edit.because(msg("{0} gives the same result before {1}, where it may merge into an earlier stage", activation->name,
                     moves.back()->name),
                 {activation});
    const DataRef source = moves.back().input();
    const DataRef result = activation.output();
    const DataRef activated = edit.addData(source->name + "@relu-uplifting", source->desc);
    edit.setInput(activation, 0, source);
    edit.setOutput(activation, 0, activated);
    edit.setInput(moves.back(), 0, activated);
    for (const StageRef move : moves)
        edit.setSourceTensor(move.output(), {});
    edit.setOutput(moves.front(), 0, result);
}

void run(PassContext& context) {
    // Each activation moves once, past the stages that are before it now.
    std::vector<std::pair<StageRef, std::vector<StageRef>>> plans;
    for (const StageRef stage : context.graph.stages())
        if (isOneOf(stage, {&Relu, &LeakyRelu, &Sigmoid, &Tanh, &Erf}))
            plans.emplace_back(stage, movesBefore(stage));
    for (const auto& [activation, moves] : plans)
        if (!moves.empty())
            uplift(context.edit, activation, moves);
}

} // namespace

const Pass upliftActivationStages{"upliftActivationStages",
                                  "Moves activations ahead of the copies, permutations and reshapes that precede them.",
                                  run, withHardware};

} // namespace stagescope::passes

#include "compiler/optimize/less_work/moves.h"
#include "compiler/optimize/passes.h"
#include "compiler/optimize/pruning.h"
#include "compiler/optimize/stub_times.h"
#include "compiler/passes/editing.h"
#include "stages/eltwise.h"
#include "stages/gemm.h"
#include "stages/movement.h"
#include "stages/post_ops.h"

#include <algorithm>

namespace stagescope::passes {
namespace {

using namespace optimize;
using namespace stages;

std::optional<Route> routeBetween(const Movement& movement, DataRef source, const DataDesc& result) {
    // The engine writes rows with gaps, which a Reshape would have to copy.
    const bool hasGaps = source.producer() && !source.producer().is(GEMM) && source.rank() == 4;
    return movement.route(source->desc.shape(), result.shape(), hasGaps);
}

/// Gives the predicted microseconds of what it adds.
double lay(PassContext& context, const std::string& name, DataRef source, DataRef result, const Route& route) {
    addRoute(context.edit, name, source, result, route);
    double microseconds = 0;
    for (DataRef data = result; data != source; data = data.producer().input())
        microseconds += timeOf(data.producer(), context.resources);
    return microseconds;
}

/// Puts one transposition, or none, in the place of the moves that lead to the data.
void fuseMovesBefore(PassContext& context, DataRef result) {
    Rewriter& edit = context.edit;
    for (std::vector<StageRef> moves = movesBefore(result); moves.size() > 1; moves.pop_back()) {
        const DataRef source = moves.back().input();
        const std::optional<Movement> movement = Movement::of(moves);
        const std::optional<Route> route = movement ? routeBetween(*movement, source, result->desc) : std::nullopt;
        if (!route)
            continue;
        const StageRef last = moves.front();
        const std::span own(moves.data(), std::min(moves.size(), 1 + ownMovesBefore(last.input()).size()));
        const int permutes = route->transposes() ? 1 : 0;
        const int count = route->stageCount(source->desc.shape(), result->desc.shape());
        if (!isReplaceable(result) && !result.is(DataUsage::Output))
            return;
        if (permutes > permutesAmong(own) || (permutes == permutesAmong(moves) && count >= std::ssize(own)))
            continue;
        edit.because(route->transposes()
                         ? msg("one transposition leads from {0} to {1}", source->name, result->name)
                         : msg("{1} has the elements of {0} in their order", source->name, result->name),
                     {own.begin(), own.end()});
        edit.setOutput(last, 0, edit.duplicate(result, "@moved"));
        double added = 0;
        if (count == 0 && isReplaceable(result) && source.is(DataUsage::Intermediate))
            edit.redirectUses(result, source);
        else
            added = lay(context, last->name, source, result, *route);
        const auto layer = std::string(last.layer());
        if (const double saved = prune(context, last) - added; saved > 0)
            context.decisions.record(layer, saved);
        return;
    }
}

bool treatsElementsAlike(StageRef stage) {
    return isFixed(stage) && (isEltwise(stage) ||
                              isOneOf(stage, {&Relu, &LeakyRelu, &Clamp, &Power, &Elu, &Swish, &Round, &Sigmoid, &Tanh,
                                              &Log, &Exp, &Floor, &Ceiling, &Erf, &Mish, &Gelu, &SoftPlus, &HSwish}));
}

bool leadsToTransposition(StageRef stage, int steps = 8) {
    return steps > 0 && std::ranges::any_of(stage.successors(), [&](StageRef next) {
               return next.is(Permute) ||
                      ((isMove(next) || treatsElementsAlike(next)) && leadsToTransposition(next, steps - 1));
           });
}

/// An element-wise stage between two transpositions goes before the first, so that they meet.
void hoist(PassContext& context, StageRef stage) {
    const DataRef output = stage.output();
    std::vector<DataRef> inputs = stage.inputs();
    std::optional<Movement> common;
    DataRef model;
    for (DataRef& input : inputs) {
        if (input.is(DataUsage::Fake) || (input.is(DataUsage::Const) && input->desc.shape() == Shape{1}))
            continue;
        const std::vector<StageRef> moves = ownMovesBefore(input);
        const std::optional<Movement> movement = moves.empty() ? std::nullopt : Movement::of(moves);
        if (!movement || movement->keepsOrder() || input->desc.shape() != output->desc.shape())
            return;
        input = moves.back().input();
        if (common && (common != movement || model->desc.shape() != input->desc.shape()))
            return;
        common = movement;
        model = input;
    }
    const std::optional<Route> route = common ? routeBetween(*common, model, output->desc) : std::nullopt;
    if (!route || model.rank() > 4 || !isReplaceable(output) || !leadsToTransposition(stage))
        return;
    Rewriter& edit = context.edit;
    edit.because(msg("{0} does the same before the transposition, which then meets the next one", stage->name),
                 {stage});
    const DataRef early =
        edit.duplicate(output, "@unmoved", DataDesc::fromShape(output->desc.type, model->desc.shape()));
    const StageRef hoisted = edit.duplicate(stage, "", inputs, {early});
    edit.setOutput(stage, 0, edit.duplicate(output, "@moved"));
    const double added =
        lay(context, stage->name + "@moved", early, output, *route) + timeOf(hoisted, context.resources);
    if (const double saved = prune(context, stage) - added; saved > 0)
        context.decisions.record(hoisted.layer(), saved);
}

void run(PassContext& context) {
    for (const StageRef stage : context.graph.stages()) {
        context.progress.checkpoint();
        if (isMove(stage) && !(isPrivate(stage.output()) && isMove(stage.output().soleConsumer())))
            fuseMovesBefore(context, stage.output());
        else if (treatsElementsAlike(stage))
            hoist(context, stage);
    }
}

} // namespace

const Pass cancelMoves{
    "cancelMoves",
    msg("Merges runs of reshapes and transpositions, across element-wise stages too, and drops those that cancel out.")
        .id(),
    run, whenOptimizing};

} // namespace stagescope::passes

// In a dense block each layer reads the results of all the layers before it, and a tensor can lie inside only
// one concatenation.

#include "compiler/optimize/cmx.h"
#include "compiler/optimize/passes.h"
#include "compiler/optimize/pruning.h"
#include "compiler/passes/editing.h"
#include "stages/structural.h"

#include <algorithm>

namespace stagescope::passes {
namespace {

using namespace optimize;
using namespace stages;

bool joinsChannels(StageRef stage) {
    return isOneOf(stage, {&StubConcat}) && isFixed(stage) && stage.params<RegionParams>().axis == Dim::C;
}

/// Whether `inner` joins the first inputs of `outer`, and could lie inside its result.
bool beginsWith(StageRef outer, StageRef inner) {
    return joinsChannels(inner) && inner.inputCount() < outer.inputCount() && isReplaceable(inner.output()) &&
           std::equal(inner->inputs.begin(), inner->inputs.end(), outer->inputs.begin()) &&
           std::ranges::none_of(inner.output().consumers(), joinsChannels);
}

void nest(PassContext& context, StageRef outer, StageRef inner) {
    std::vector<DataRef> parts = outer.inputs();
    const DataRef output = outer.output();
    double saved = 0;
    for (const DataRef part : inner.inputs())
        saved += copyingTime(part->desc, context.resources);
    context.decisions.record(outer.layer(), saved);
    context.edit.because(
        msg("{0} begins with all of {1}, which can lie inside it and needs no copies", outer->name, inner->name),
        {outer});
    parts.erase(parts.begin() + 1, parts.begin() + inner.inputCount());
    parts[0] = inner.output();
    context.edit.remove(outer);
    addConcat(context.edit, outer->name, Dim::C, parts, output);
}

void run(PassContext& context) {
    // The longest first, while the shorter ones still have their own inputs.
    std::vector<StageRef> concats = context.graph.stagesOf(StubConcat);
    std::ranges::stable_sort(concats, std::greater(), &StageRef::inputCount);
    for (const StageRef outer : concats) {
        if (!joinsChannels(outer))
            continue;
        std::vector<StageRef> inners = outer.input().consumers();
        std::erase_if(inners, [&](StageRef inner) { return !beginsWith(outer, inner); });
        if (!inners.empty())
            nest(context, outer, std::ranges::max(inners, {}, &StageRef::inputCount));
    }
}

} // namespace

const Pass nestConcats{"nestConcats",
                       msg("Puts a concatenation inside a longer one that begins with the same tensors.").id(), run,
                       whenOptimizing};

} // namespace stagescope::passes

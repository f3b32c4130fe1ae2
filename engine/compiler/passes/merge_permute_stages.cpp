#include "compiler/passes/passes.h"

#include "compiler/faults/table.h"
#include "compiler/passes/editing.h"
#include "stages/movement.h"
#include "stages/structural.h"

namespace stagescope::passes {
namespace {

using namespace stages;

/// Whether the permutation at most swaps neighbouring dimensions of which one has size 1, if its input is in `order`.
bool isTrivial(StageRef permute, DimsOrder order) {
    const std::vector<int> positions = sourcePositions(permute);
    const auto sizeAt = [&](int position) { return permute.input().dim(order.at(position)); };
    for (int position = 0; position + 1 < std::ssize(positions); ++position) {
        if (positions[position] == position)
            continue;
        const bool swaps = positions[position] == position + 1 && positions[position + 1] == position;
        if (!swaps || (sizeAt(position) != 1 && sizeAt(position + 1) != 1))
            return false;
        ++position;
    }
    return true;
}

void absorbNext(Rewriter& edit, StageRef first, StageRef next) {
    edit.because(msg("the permutations {0} and {1} can be done as one", first->name, next->name), {first, next});
    const std::vector<int> earlier = sourcePositions(first);
    std::vector<int> positions = sourcePositions(next);
    for (int& position : positions)
        position = earlier[position];
    const DataRef output = next.output();
    edit.remove(next);
    edit.setOutput(first, 0, output);
    edit.setParams(first, PermuteParams{sourcesAt(positions, first.input().order(), output.order()), output.order()});
    edit.absorb(first, next);
}

void simplify(PassContext& context, StageRef permute) {
    Rewriter& edit = context.edit;
    const DataRef input = permute.input();
    const DataRef output = permute.output();
    // Intel's compiler looks the sizes up in the IR's axis order, whatever the input's order is.
    if (input.order() != output.order() || !isTrivial(permute, DimsOrder::forRank(input.rank())))
        return;
    const bool keepsDims = input->desc.dims == output->desc.dims;
    const bool canReshape = input.order() == DimsOrder::forRank(input.rank()) && input.meets(StrideRules::compact()) &&
                            output.meets(StrideRules::compact());
    if (!keepsDims && !canReshape)
        return;
    if (!isTrivial(permute, input.order()) && !context.strikes(Fault::MistakenPattern, permute))
        return;
    edit.because(msg("together the permutations leave every element where it was"), {permute});
    edit.remove(permute);
    if (keepsDims)
        addCopy(edit, permute->name + "@merged-to-copy", input, output);
    else
        addReshape(edit, permute->name + "@merged-to-reshape", input, output);
}

void run(PassContext& context) {
    for (const StageRef first : context.graph.stagesOf(Permute)) {
        if (!first || !soleSuccessor(first, {&Permute}))
            continue;
        while (const StageRef next = soleSuccessor(first, {&Permute}))
            absorbNext(context.edit, first, next);
        simplify(context, first);
    }
}

} // namespace

const Pass mergePermuteStages{
    "mergePermuteStages", "Merges each run of Permute stages into one, or into a Copy or Reshape if they cancel out.",
    run, [](const CompileOptions& options) { return options.mergePermutes; }};

} // namespace stagescope::passes

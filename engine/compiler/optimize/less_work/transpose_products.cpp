#include "compiler/optimize/less_work/moves.h"
#include "compiler/optimize/passes.h"
#include "compiler/optimize/pruning.h"
#include "stages/gemm.h"
#include "stages/structural.h"

#include <numeric>

namespace stagescope::passes {
namespace {

using namespace optimize;
using namespace stages;

std::vector<int> lastTwoSwapped(int rank) {
    std::vector<int> order(rank);
    std::iota(order.begin(), order.end(), 0);
    std::swap(order[rank - 1], order[rank - 2]);
    return order;
}

DataDesc transposedDesc(DataRef matrices) {
    Shape shape = matrices->desc.shape();
    std::swap(shape.back(), shape[shape.size() - 2]);
    return DataDesc::fromShape(matrices->desc.type, shape);
}

/// A GEMM reads its second matrix either way.
void leaveTranspositionToGemm(PassContext& context, StageRef gemm) {
    const DataRef matrix = gemm.input(1);
    const std::vector<StageRef> moves = ownMovesBefore(matrix);
    std::optional<Movement> movement = permutesAmong(moves) > 0 ? Movement::of(moves) : std::nullopt;
    if (movement)
        movement = movement->thenTransposed(matrix->desc.shape(), lastTwoSwapped(matrix.rank()));
    if (!movement || !movement->keepsOrder())
        return;
    Rewriter& edit = context.edit;
    edit.because(msg("{0} transposes its second matrix itself", gemm->name), {gemm});
    const DataRef transposed = edit.duplicate(matrix, "@transposed", transposedDesc(matrix));
    addReshape(edit, transposed->name, moves.back().input(), transposed);
    GemmParams params = gemm.params<GemmParams>();
    params.transposeB = !params.transposeB;
    edit.setParams(gemm, params);
    edit.setInput(gemm, 1, transposed);
    context.decisions.record(gemm.layer(), prune(context, moves.front()));
}

/// The transpose of A B' is B A'.
void giveTransposedProduct(PassContext& context, StageRef gemm) {
    const DataRef output = gemm.output(), first = gemm.input(0), second = gemm.input(1);
    const auto stackOf = [](DataRef data) {
        Shape shape = data->desc.shape();
        shape.resize(shape.size() - 2);
        return shape;
    };
    const auto& params = gemm.params<GemmParams>();
    if (params.transposeA || !params.transposeB || stackOf(first) != stackOf(second) || first.rank() != output.rank())
        return;
    const DataDesc desc = transposedDesc(output);
    std::optional<Movement> movement =
        Movement(desc.elementCount()).thenTransposed(desc.shape(), lastTwoSwapped(output.rank()));
    std::vector<StageRef> moves;
    for (DataRef data = output; movement && isPrivate(data) && isMove(data.soleConsumer());
         data = moves.back().output())
        movement = movement->then(moves.emplace_back(data.soleConsumer()));
    if (!movement || !movement->keepsOrder() || permutesAmong(moves) == 0)
        return;
    Rewriter& edit = context.edit;
    edit.because(msg("with its matrices exchanged, {0} gives the transposed product that is wanted", gemm->name),
                 {gemm});
    const DataRef transposed = edit.duplicate(output, "@transposed", desc), result = moves.back().output();
    edit.setInput(gemm, 0, second);
    edit.setInput(gemm, 1, first);
    edit.setOutput(gemm, 0, transposed);
    edit.setOutput(moves.back(), 0, edit.duplicate(result, "@moved"));
    addReshape(edit, transposed->name, transposed, result);
    context.decisions.record(gemm.layer(), prune(context, moves.back()));
}

void run(PassContext& context) {
    for (const StageRef gemm : context.graph.stagesOf(GEMM))
        if (isFixed(gemm) && gemm.inputCount() == 2) {
            leaveTranspositionToGemm(context, gemm);
            giveTransposedProduct(context, gemm);
        }
}

} // namespace

const Pass transposeProducts{"transposeProducts",
                             msg("Lets a GEMM do the transposition of its second matrix, or of its result.").id(), run,
                             whenOptimizing};

} // namespace stagescope::passes

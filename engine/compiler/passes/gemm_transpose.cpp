#include "compiler/passes/passes.h"
#include "stages/gemm.h"
#include "stages/movement.h"

namespace stagescope::passes {
namespace {

void transposeFirstInput(Rewriter& edit, StageRef gemm) {
    const DataRef matrix = gemm.input();
    const DimsOrder order = DimsOrder::forRank(matrix.rank());
    DataDesc desc = matrix->desc.withOrder(order);
    DimValues sources;
    for (int position = 0; position < order.rank(); ++position) {
        const Dim source = order.at(position < 2 ? 1 - position : position);
        sources.set(order.at(position), static_cast<int>(source));
        desc.dims.set(order.at(position), matrix.dim(source));
    }

    edit.because(msg("the GEMM kernel wants its first matrix, {0}, transposed beforehand", matrix->name), {gemm});
    const DataRef transposed = edit.addData(matrix->name + "@reshape", desc);
    auto params = gemm.params<stages::GemmParams>();
    params.transposeA = false;
    edit.setParams(gemm, params);
    edit.setInput(gemm, 0, transposed);
    stages::addPermute(edit, gemm->name + "@transpose", matrix, transposed, sources);
}

void run(PassContext& context) {
    for (const StageRef gemm : context.graph.stagesOf(stages::GEMM))
        if (gemm.params<stages::GemmParams>().transposeA)
            transposeFirstInput(context.edit, gemm);
}

} // namespace

const Pass gemmTranspose{"gemmTranspose", "Moves the transposition of a GEMM's first matrix into a Permute stage.",
                         run};

} // namespace stagescope::passes

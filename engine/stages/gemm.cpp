#include "stages/gemm.h"

#include "network/math/gemm.h"
#include "stages/definition.h"
#include "stages/prepared.h"

namespace stagescope::stages {
namespace {

void allPlanar(StageRef stage, PortValues<DimsOrder>& orders) {
    for (int port = 0; port < stage.inputCount(); ++port)
        orders.inputs[port] = planar(stage.input(port));
    orders.outputs.at(0) = planar(stage.output());
}

void gemmCost(StageRef stage, Work& work) {
    const DataRef left = stage.input(), output = stage.output();
    const auto size = [](DataRef data, int position) {
        return position < data.rank() ? data.dim(data.order().at(position)) : 1;
    };
    // Transposed or not, a left matrix has as many elements as the output has rows, times the length of a sum.
    const double length = static_cast<double>(size(left, 0)) * size(left, 1) / size(output, 1);
    onShaves(stage, work, Unit::DenseProduct, elementsOf(output) * length);
}

} // namespace

PreparedKernel prepareGemm(const KernelCall& sample, SharedFilters& /*shared*/) {
    const auto& params = sample.stage.params<GemmParams>();
    const math::Gemm gemm{params.transposeA, params.transposeB, params.alpha, params.beta,
                          sample.accumulation == Accumulation::FP16};
    return [gemm, right = sample.input(1).load(),
            addend = sample.inputs.size() > 2 ? sample.input(2).load() : Tensor()](const KernelCall& call) {
        call.output().store(math::gemm(call.input().load(), right, addend, gemm));
    };
}

void GemmParams::describe(Fields& fields) {
    fields.real("alpha", alpha);
    fields.real("beta", beta);
    fields.derived("hasThreeInputs", fields.stage().inputCount() == 3 ? 1 : 0);
    fields.flag("transposeA", transposeA);
    fields.flag("transposeB", transposeB);
}

constinit const StageType GEMM = [] {
    StageType type = shaveStage<GemmParams>("GEMM", 91, runUnprepared<prepareGemm>);
    type.cost = gemmCost;
    type.orders = allPlanar;
    type.scaling = Scaling::Multiplies;
    type.buffers = kInputsThenOutput;
    return type;
}();

} // namespace stagescope::stages

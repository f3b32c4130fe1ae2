#include "stages/gemm.h"

#include "network/math/gemm.h"
#include "stages/definition.h"

namespace stagescope::stages {
namespace {

void allPlanar(StageRef stage, PortValues<DimsOrder>& orders) {
    for (int port = 0; port < stage.inputCount(); ++port)
        orders.inputs[port] = planar(stage.input(port));
    orders.outputs.at(0) = planar(stage.output());
}

void runGemm(const KernelCall& call) {
    const auto& params = call.stage.params<GemmParams>();
    const math::Gemm gemm{params.transposeA, params.transposeB, params.alpha, params.beta,
                          call.accumulation == Accumulation::FP16};
    const Tensor addend = call.inputs.size() > 2 ? call.input(2).load() : Tensor();
    call.output().store(math::gemm(call.input(0).load(), call.input(1).load(), addend, gemm));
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

void GemmParams::describe(Fields& fields) {
    fields.real("alpha", alpha);
    fields.real("beta", beta);
    fields.derived("hasThreeInputs", fields.stage().inputCount() == 3 ? 1 : 0);
    fields.flag("transposeA", transposeA);
    fields.flag("transposeB", transposeB);
}

constinit const StageType GEMM = [] {
    StageType type = shaveStage<GemmParams>("GEMM", 91, runGemm);
    type.cost = gemmCost;
    type.orders = allPlanar;
    type.scaling = Scaling::Multiplies;
    type.buffers = kInputsThenOutput;
    return type;
}();

} // namespace stagescope::stages

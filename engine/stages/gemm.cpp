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
    type.orders = allPlanar;
    type.scaling = Scaling::Multiplies;
    type.buffers = kInputsThenOutput;
    return type;
}();

} // namespace stagescope::stages

#include "compiler/faults/table.h"
#include "compiler/hw/stubs.h"
#include "compiler/passes/passes.h"
#include "stages/eltwise.h"
#include "stages/structural.h"
#include "stages/stubs.h"
#include "stages/weight_layout.h"

#include <fmt/core.h>

namespace stagescope::passes {
namespace {

using namespace stages;

constexpr int kHalfKernel = 8;

void halve(Rewriter& edit, StageRef stub) {
    auto params = stub.params<WeightedParams>();
    params.window.kernelX = kHalfKernel;
    const std::vector<DataRef> inputs = stub.inputs();
    const DataRef output = stub.output();
    const DataRef weights = inputs[1];

    edit.because(msg("its kernel of 16x1 is over the hardware's limit of 15, so two halves are run and summed"),
                 {stub});
    edit.disconnect(stub);
    std::vector<DataRef> sums;
    for (int half = 0; half < 2; ++half) {
        const std::string suffix = fmt::format("@subkernel={}/2", half + 1);
        const DimValues start{{Dim::W, half * kHalfKernel}};
        const DataRef part =
            edit.duplicate(inputs[0], suffix, inputs[0]->desc.withDim(Dim::W, inputs[0].dim(Dim::W) - kHalfKernel));
        addCrop(edit, stub->name + suffix, inputs[0], part, start);
        const DataRef taps = edit.duplicate(weights, suffix, weights->desc.withDim(Dim::W, kHalfKernel),
                                            partOf(weights->content, weights->desc, start, {{Dim::W, kHalfKernel}}));
        sums.push_back(edit.duplicate(output, suffix));
        edit.setParams(edit.duplicate(stub, suffix, {part, taps, inputs[2], inputs[3]}, {sums.back()}), params);
    }
    addSum(edit, stub->name + "@sum", sums[0], sums[1], output);
    edit.remove(stub);
}

/// Each half keeps the biases, the padding and the activation of the whole.
bool halvesAddUp(StageRef stub) {
    const auto& params = stub.params<WeightedParams>();
    return stub.input(2).is(DataUsage::Fake) && !params.tail.withRelu && !params.tail.withClamp &&
           !params.window.padded();
}

void run(PassContext& context) {
    for (const StageRef stub : context.graph.stagesOf(StubConv)) {
        const auto& params = stub.params<WeightedParams>();
        if (!params.tryHardware || params.groups != 1 || params.window.kernelX != 2 * kHalfKernel ||
            params.window.kernelY != 1)
            continue;
        if (halvesAddUp(stub) || context.strikes(Fault::HalvedKernel, stub))
            halve(context.edit, stub);
        else
            hw::leaveToShaves(context.edit, stub,
                              msg("its kernel of {0}x{1} is over the hardware's limit of {2}", params.window.kernelX, 1,
                                  kMaxHardwareKernel));
    }
}

} // namespace

const Pass splitLargeKernelConv{
    "splitLargeKernelConv",
    msg("Splits each convolution with a 16x1 kernel into two that fit the hardware engine.").id(), run, withHardware};

} // namespace stagescope::passes

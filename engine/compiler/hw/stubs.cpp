#include "compiler/hw/stubs.h"

#include "stages/post_ops.h"

#include <utility>

namespace stagescope::hw {

using namespace stages;

bool wantsHardware(StageRef stage) {
    if (!stage)
        return false;
    if (isPool(stage))
        return stage.params<PoolParams>().tryHardware;
    return (stage.is(StubConv) || stage.is(StubDeconv) || stage.is(StubFullyConnected)) &&
           stage.params<WeightedParams>().tryHardware;
}

bool isPool(StageRef stage) {
    return stage.is(StubMaxPool) || stage.is(StubAvgPool);
}

DataDesc unpooled(const DataDesc& output, const HardwareTail& tail) {
    if (!tail.pool)
        return output;
    return output.withDim(Dim::W, output.dim(Dim::W) * tail.pool->strideX)
        .withDim(Dim::H, output.dim(Dim::H) * tail.pool->strideY);
}

void addTailPool(Rewriter& edit, StageRef stub, const Window& pool, DataRef input, DataRef output) {
    edit.addStage(StubMaxPool, stub->name + "@Pool", {input}, {output},
                  PoolParams{.window = pool, .tryHardware = true});
}

void leaveToShaves(Rewriter& edit, StageRef stub, const Message& reason) {
    edit.because(msg("it runs on SHAVEs, because {0}", reason), {stub});
    HardwareTail tail;
    changeParams(edit, stub, [&](auto& params) {
        params.tryHardware = false;
        params.softwareReason = reason;
        tail = std::exchange(params.tail, {});
    });
    const bool activates = tail.withRelu || tail.withClamp;
    if (!activates && !tail.pool)
        return;

    const DataRef output = stub.output();
    const auto addStep = [&](const std::string& name) {
        const DataRef data = edit.addData(name, unpooled(output->desc, tail));
        edit.marks(data) = output->marks;
        return data;
    };
    DataRef value = addStep(stub->name);
    edit.setOutput(stub, 0, value);
    if (activates) {
        const std::string name = stub->name + (tail.withRelu ? "@ReLU" : "@Clamp");
        const DataRef input = std::exchange(value, tail.pool ? addStep(name) : output);
        if (tail.withRelu)
            addRelu(edit, name, input, value, tail.negativeSlope);
        else
            addClamp(edit, name, input, value, {0, tail.clampMax});
    }
    if (tail.pool)
        addTailPool(edit, stub, *tail.pool, value, output);
}

} // namespace stagescope::hw

#include "compiler/faults/refusal.h"
#include "compiler/hw/constants.h"
#include "compiler/hw/stubs.h"
#include "compiler/hw/tile_builder.h"
#include "compiler/hw/tilers.h"
#include "core/arithmetic.h"
#include "stages/hardware.h"

namespace stagescope::hw {
namespace {

using namespace stages;

/// The engine reads a fully connected layer's inputs as channels of one pixel.
DataRef asChannels(Rewriter& edit, StageRef stub, DataRef input) {
    if (input.dim(Dim::W, 1) == 1 && input.dim(Dim::H, 1) == 1)
        return input;
    const DataDesc desc = input->desc.withDim(Dim::W, 1).withDim(Dim::H, 1).withDim(Dim::C, input->desc.elementCount());
    edit.because(
        msg("the hardware engine takes the {0} inputs of a fully connected layer as channels", desc.dim(Dim::C)),
        {stub});
    const DataRef vector = edit.duplicate(input, "@asVec", desc);
    edit.addStage(HwFcRelayout, stub->name + "@input-relayout", {input}, {vector});
    return vector;
}

/// `constants` are the packed weights, biases and scales, which the items of a batch share.
void tile(PassContext& context, StageRef stub, std::vector<DataRef>& constants) {
    Rewriter& edit = context.edit;
    const std::vector<DataRef> ports = stub.inputs();
    const DataRef output = stub.output();
    const int inputs = ports[0]->desc.elementCount();
    const int outputs = output.dim(Dim::C);
    if (const auto breach = outputBreach(1, 1, output->desc.elementCount(), context.resources.tilingCmxLimit))
        return leaveToShaves(edit, stub, explain(*breach));

    if (ports[0].rank() % 2 == 1)
        refuseAsIntel(context, Fault::FullyConnectedRank, stub);

    // In the first mode a descriptor takes up to 256 inputs and 256 outputs. All descriptors have the same size.
    HwDescriptor job{HwOperation::FullyConnected};
    job.inputCount = std::min(inputs, kHwMultipliers);
    job.outputCount = std::min(alignUp(outputs, kHwWeightLanes), kHwMultipliers);
    job.withRelu = stub.params<WeightedParams>().tail.withRelu;
    job.a1 = job.withRelu ? 1 : 0;
    const Packing packing{
        outputs, inputs, 1, 0, inputs, alignUp(outputs, job.outputCount), alignUp(inputs, job.inputCount)};

    const DataRef input = widened(edit, stub, asChannels(edit, stub, ports[0]), packing.widenedInputs);
    edit.because(counted("it runs on the hardware engine, {1} inputs and {0} output at a time",
                         "it runs on the hardware engine, {1} inputs and {0} outputs at a time", job.outputCount,
                         job.inputCount),
                 {stub});
    if (constants.empty())
        constants = {packWeights(edit, ports[1], "@HW", packing),
                     channelValues(edit, ports[2], "@HW", 0, packing.widenedOutputs),
                     channelValues(edit, ports[3], "@HW", 0, packing.widenedOutputs)};
    edit.remove(stub);
    edit.addStage(MyriadXHwOp, stub->name, {input, constants[0], constants[1], constants[2]}, {output},
                  HardwareParams{job, packing.widenedOutputs / job.outputCount});
}

} // namespace

void tileFullyConnected(PassContext& context) {
    std::map<DataId, std::vector<DataRef>> constants;
    for (const StageRef stub : context.graph.stagesOf(StubFullyConnected))
        if (wantsHardware(stub))
            tile(context, stub, constants[stub.input(1).id()]);
}

} // namespace stagescope::hw

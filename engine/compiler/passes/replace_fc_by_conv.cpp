#include "compiler/passes/passes.h"
#include "compiler/passes/reshaping.h"
#include "stages/structural.h"
#include "stages/stubs.h"

#include <bit>

namespace stagescope::passes {
namespace {

using namespace stages;

/// The side of the square that the inputs are folded into: the largest that leaves a power of two as the count of
/// channels, or failing that the largest that leaves nothing over. It is also the stride.
int sideFor(int inputs) {
    int largest = 0;
    for (int side = kMaxHardwareStride; side >= 1; --side) {
        if (inputs % (side * side) != 0)
            continue;
        if (std::has_single_bit(static_cast<unsigned>(inputs / (side * side))))
            return side;
        largest = std::max(largest, side);
    }
    return largest;
}

/// A large batch becomes one image, with its items in rows and columns, so that one stage can run it all.
struct Mosaic {
    int rows = 1, columns = 1;

    explicit Mosaic(int batch) {
        for (const int width : {10, 20, 50, 100})
            if (batch % width == 0)
                columns = width;
        rows = used() ? batch / columns : 1;
    }
    bool used() const { return columns > 1; }
};

DataDesc mosaicItems(Mosaic mosaic, int channels, int side) {
    return halves({mosaic.rows, mosaic.columns, channels, side, side});
}

DataDesc mosaicPlanes(Mosaic mosaic, int channels, int side) {
    return halves({channels, mosaic.rows, side, mosaic.columns, side});
}

DataDesc mosaicImage(Mosaic mosaic, int channels, int side) {
    return halves({1, channels, std::int64_t{mosaic.rows} * side, std::int64_t{mosaic.columns} * side});
}

/// Adds the stages that turn the stub's input into an image.
DataRef imageFrom(Rewriter& edit, DataRef input, int channels, int side) {
    const Mosaic mosaic(input.dim(Dim::N));
    const DataRef items = edit.duplicate(input, "@reshape",
                                         mosaic.used() ? mosaicItems(mosaic, channels, side)
                                                       : halves({input.dim(Dim::N), channels, side, side}));
    addReshape(edit, items->name, input, items);
    if (!mosaic.used())
        return items;
    const DataRef planes = edit.duplicate(input, "@permute-batch", mosaicPlanes(mosaic, channels, side));
    addTranspose(edit, planes->name, items, planes, {2, 0, 3, 1, 4});
    const DataRef image = edit.duplicate(input, "@merge-batch", mosaicImage(mosaic, channels, side));
    addReshape(edit, image->name, planes, image);
    return image;
}

/// Adds the stages that turn an image into the stub's output.
DataRef imageFor(Rewriter& edit, DataRef output, int batch) {
    const Mosaic mosaic(batch);
    const int channels = output.dim(Dim::C);
    const DataRef items = edit.duplicate(
        output, "@reshape", mosaic.used() ? mosaicItems(mosaic, channels, 1) : halves({batch, channels, 1, 1}));
    addReshape(edit, items->name, items, output);
    if (!mosaic.used())
        return items;
    const DataRef planes = edit.duplicate(output, "@permute-batch", mosaicPlanes(mosaic, channels, 1));
    addTranspose(edit, planes->name, planes, items, {1, 3, 0, 2, 4});
    const DataRef image = edit.duplicate(output, "@merge-batch", mosaicImage(mosaic, channels, 1));
    addReshape(edit, image->name, image, planes);
    return image;
}

void replace(Rewriter& edit, StageRef stub) {
    const std::vector<DataRef> inputs = stub.inputs();
    const DataRef output = stub.output();
    const int batch = inputs[0].dim(Dim::N);
    const int count = inputs[0]->desc.elementCount() / batch;
    const int side = sideFor(count);
    const int channels = count / (side * side);
    auto params = stub.params<WeightedParams>();
    params.window = {side, side, side, side};

    edit.because(
        msg("the hardware runs it as a convolution: its {0} inputs are {1} channels of {2}x{2}", count, channels, side),
        {stub});
    edit.remove(stub);
    const DataRef image = imageFrom(edit, inputs[0], channels, side);
    const DataRef result = imageFor(edit, output, batch);
    const DataRef weights =
        edit.duplicate(inputs[1], "@fc-to-conv", halves({output.dim(Dim::C), channels, side, side}));
    edit.addStage(StubConv, stub->name + "@fc-to-conv", {image, weights, inputs[2], inputs[3]}, {result}, params);
}

void run(PassContext& context) {
    for (const StageRef stub : context.graph.stagesOf(StubFullyConnected))
        if (stub.params<WeightedParams>().tryHardware && (stub.input().rank() == 2 || stub.input().rank() == 4))
            replace(context.edit, stub);
}

} // namespace

const Pass replaceFCbyConv{
    "replaceFCbyConv",
    msg("Turns fully connected stages into convolutions, which the hardware engine runs faster.").id(), run,
    withHardware};

} // namespace stagescope::passes

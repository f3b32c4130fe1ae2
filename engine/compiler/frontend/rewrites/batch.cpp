#include "compiler/faults/table.h"
#include "compiler/frontend/rewrites/slices.h"
#include "compiler/frontend/rewrites/steps.h"
#include "graph/unbatched.h"
#include "network/batches.h"
#include "network/open/analysis.h"

#include <algorithm>

namespace stagescope::rewrites {
namespace {

/// The first size of all inputs, if they agree on it and one of them has the rank of an image or a video.
std::int64_t commonBatch(const std::vector<Value>& inputs) {
    const auto image = std::ranges::find_if(inputs, [](Value input) { return input.rank() == 4 || input.rank() == 5; });
    if (image == inputs.end())
        return 1;
    const std::int64_t batch = image->shape().front();
    const auto agrees = [&](Value input) { return input.rank() > 0 && input.shape().front() == batch; };
    return batch > 1 && std::ranges::all_of(inputs, agrees) ? batch : 1;
}

void loosenFlattening(Editor& edit, Value reshape) {
    if (reshape.rank() != 1 || !reshape.input(1).isConstant())
        return;
    edit.because(msg("{0} flattens a tensor of any batch", reshape.name()), reshape);
    edit.setInput(reshape, 1, edit.integers({-1}));
}

void mergeEqualSqueezes(Editor& edit, Value squeeze) {
    for (const Value other : squeeze.input().readers())
        if (other != squeeze && edit.network().contains(other.id()) && other.through("Squeeze") == squeeze.input() &&
            other.shape() == squeeze.shape())
            edit.bypass(other, squeeze, msg("{0} gives the same as {1}", other.name(), squeeze.name()));
}

const char* transposeKey(int side) {
    return side == 0 ? "transpose_a" : "transpose_b";
}

void absorbTransposes(Editor& edit, Value product) {
    for (const int side : {0, 1}) {
        const Value operand = product.input(side);
        if (!operand.is("Transpose") || !operand.input(1).isConstant() || operand.rank() < 2 ||
            operand.input(1).integers() != lastTwoSwapped(operand.rank()))
            continue;
        edit.because(msg("{0} does the work of {1} itself", product.name(), operand.name()), product);
        edit.change(product).attributes.set(transposeKey(side), !product.attributes().flag(transposeKey(side), false));
        edit.setInput(product, side, operand.input());
    }
}

/// A matrix that was reshaped for a product needs a fixed size only along the axis that is summed over.
void loosenMatrix(Editor& edit, Value product) {
    for (const int side : {0, 1}) {
        const Value reshape = product.input(side);
        if (!reshape.is("Reshape") || reshape.rank() != 2 || product.input(1 - side).is("Transpose", "Reshape"))
            continue;
        Shape pattern = reshape.shape();
        pattern[product.attributes().flag(transposeKey(side), false) ? 1 - side : side] = -1;
        edit.because(msg("{0} makes a matrix for {1} from any batch", reshape.name(), product.name()), reshape);
        edit.setInput(reshape, 1, edit.integers(pattern));
        return;
    }
}

} // namespace

int takeOutBatch(Editor& edit) {
    std::vector<Value> inputs;
    for (const LayerId id : edit.network().layersOfType("Parameter"))
        inputs.push_back(edit.valueOf(id));
    const std::int64_t batch = commonBatch(inputs);
    // What is counted in a batch is counted over all its items.
    if (batch == 1 || open::hasOpenSizes(edit.network()))
        return 1;

    edit.sweep({{"Reshape", loosenFlattening}, {"Squeeze", mergeEqualSqueezes}, {"MatMul", absorbTransposes}});
    edit.sweep({{"StridedSlice", absorbSqueeze}});
    edit.sweep({{"Squeeze", absorbSqueeze}});
    edit.sweep({{"MatMul", loosenMatrix}});
    const Network whole = edit.network();
    for (const Value input : inputs) {
        edit.because(msg("all inputs have a batch of {0}, which the device works through item by item", batch), input);
        Shape shape = input.shape();
        shape.front() = 1;
        Layer& layer = edit.change(input);
        if (layer.attributes.has("shape"))
            layer.attributes.set("shape", shape);
        layer.outputs.front().setShape(std::move(shape));
    }
    try {
        edit.inferShapes();
    } catch (const Error& error) {
        if (!edit.strikes(Fault::FixedBatch, inputs[0]))
            return 1;
        throw CompileError(msg("the network does not work on one item of its batch of {0} ({1}); "
                               "set MYRIAD_DETECT_NETWORK_BATCH=NO to compile it whole",
                               batch, error.message()));
    }
    if (const auto mixer = layerThatMixesItems(whole, edit.network(), batch);
        mixer && !edit.strikes(Fault::MixedBatch, edit.valueOf(*mixer)))
        return 1;
    for (const LayerId id : whole.layersOfType("Result"))
        if (const Value result = edit.valueOf(id); result.input().shape() == whole.input(whole.layer(id), 0).shape())
            edit.change(result).attributes.set(kUnbatchedMark, true);
    edit.finishRewrite();
    return static_cast<int>(batch);
}

} // namespace stagescope::rewrites

#include "stages/sequence.h"

#include "compiler/faults/table.h"
#include "compiler/frontend/lowering/rules.h"
#include "compiler/scaling/weights.h"
#include "core/require_counted.h"
#include "core/text.h"
#include "network/math/movement.h"

#include <utility>

namespace stagescope::lowering {
namespace {

/// The layer has a row for each gate and state value, with the data's weights first and then the hidden state's.
/// The stage wants those two matrices one after the other.
DataRef separatedWeights(const Lowering& layer, std::int64_t inputSize, std::int64_t stateSize) {
    const Tensor& weights = layer.blob("weights");
    const Shape shape{4 * stateSize, inputSize + stateSize};
    requireCounted(std::cmp_equal(weights.size(), elementCount(shape)), "it has {0} weight, but needs {1}",
                   "it has {0} weights, but needs {1}", weights.size(), toString(shape));
    const auto columns = [&](std::int64_t first, std::int64_t count) {
        return math::sliceAxis(weights.reshaped(shape), 1, {first, count}).reshaped({shape[0] * count});
    };
    const Tensor forData = columns(0, inputSize);
    const Tensor both = math::concat({forData, columns(inputSize, stateSize)}, 0);
    // The data may be large, whereas the state is below 1.
    const bool keepsSubnormals = forData.precision() == Precision::FP32 &&
                                 scaling::lossOf(forData) > scaling::kHarmfulLoss &&
                                 !layer.strikes(Fault::LostConstant);
    return layer.addList("@weights", keepsSubnormals ? scaling::toHalfTimes(both, 1) : both);
}

/// The turns of an unrolled loop share their cell's constants.
DataRef madeOnce(const Lowering& layer, const std::string& key, const std::function<DataRef()>& make) {
    if (layer.sharedBlobs == nullptr || !layer.layer.blobs.contains(key))
        return make();
    DataRef& known = (*layer.sharedBlobs)[layer.blob(key).bytes()];
    return known = known ? known : make();
}

int stateSizeOf(const Lowering& layer, int batch) {
    require(layer.inputs.size() == 3, "the stick needs the data and both initial states as inputs, and no more");
    require(batch > 0, "its input is empty");
    return layer.input(2)->desc.elementCount() / batch;
}

} // namespace

void lowerLstmCell(const Lowering& layer) {
    const DataRef input = layer.input();
    require(input.rank() == 2, "its input has rank {0}, but must have rank 2", input.rank());
    const int batch = input.dim(Dim::N);
    std::vector<DataRef> inputs = layer.inputs;
    const int stateSize = stateSizeOf(layer, batch);
    inputs.push_back(madeOnce(layer, "weights", [&] { return separatedWeights(layer, input.dim(Dim::C), stateSize); }));
    inputs.push_back(madeOnce(layer, "biases", [&] { return layer.biases(); }));

    layer.edit.addStage(stages::LSTMCell, layer.name(), inputs, layer.outputsInUse(),
                        stages::LstmParams{true, 1, batch});
}

void lowerLstmSequence(const Lowering& layer) {
    const DataRef input = layer.input();
    const int axis = layer.integer("axis", 1);
    require(input.rank() == 3 && (axis == 0 || axis == 1), "its input must have rank 3, with time on axis 0 or 1");
    const std::string direction = lowercase(layer.attributes().text("direction", "forward"));
    require(direction != "bidirectional", "the stick runs a sequence in only one direction");
    const stages::LstmParams params{direction == "forward", input.dim(dimOfAxis(axis, 3)),
                                    input.dim(dimOfAxis(1 - axis, 3))};
    const int stateSize = stateSizeOf(layer, params.batch);

    const DataRef biases = layer.biases();
    Lowering ports = layer;
    ports.inputs.push_back(separatedWeights(layer, input.dim(Dim::W), stateSize));
    ports.inputs.push_back(biases);
    if (ports.outputs.size() == 3 && !ports.outputs[1])
        ports.outputs.erase(ports.outputs.begin() + 1);
    if (ports.outputs.size() < 3)
        ports.outputs = {ports.output(), ports.outputOrFake(1)};
    const StageRef stage = ports.addStage(stages::LSTMCell, params);
    if (params.steps > 1)
        layer.edit.addScratch(stage, 2 * stateSize);
}

void lowerCtcDecoder(const Lowering& layer) {
    layer.expectPorts(2, 1);
    require(layer.attributes().flag("ctc_merge_repeated", true), "the stick always merges repeated labels");
    layer.addStage(stages::CTCDecoder);
}

void lowerCtcDecoderWithLengths(const Lowering& layer) {
    const std::vector<std::int64_t> blank =
        layer.inputs.size() > 2 ? layer.constantIntegers(2) : Shape{layer.input().dim(Dim::W) - 1};
    require(blank.size() == 1, "its blank index must be one number");
    layer.edit.addStage(stages::CTCGreedyDecoderSeqLen, layer.name(), layer.inputs,
                        {layer.output(), layer.outputOrFake(1)},
                        stages::CtcParams{layer.attributes().flag("merge_repeated", true), static_cast<int>(blank[0])});
}

} // namespace stagescope::lowering

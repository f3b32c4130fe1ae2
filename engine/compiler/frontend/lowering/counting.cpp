#include "compiler/frontend/lowering/counting.h"

#include "stages/dynamic.h"

namespace stagescope::lowering {
namespace {

/// The stages write both outputs, whether or not anything reads them.
StageRef addCounter(const Lowering& layer, const StageType& type, const std::vector<DataRef>& inputs,
                    Params params = {}) {
    std::vector<DataRef> outputs = layer.outputs;
    for (std::size_t port = 0; port < outputs.size(); ++port)
        if (!outputs[port])
            outputs[port] = layer.edit.addData(layer.name() + "." + std::to_string(port),
                                               DataDesc::fromShape(Precision::I32, layer.layer.outputs[port].shape()));
    return layer.edit.addStage(type, layer.name(), inputs, outputs, std::move(params));
}

/// For each box the firmware keeps its corners, its score and its index, twice over.
constexpr std::array<std::int64_t, 3> kBytesForEachBox{8, 2, 4};

/// How many CMX slices those lists and the buffer for sorting take, none of which may straddle two; 0 if one is too
/// long for a slice.
int slicesFor(std::int64_t boxes) {
    constexpr std::int64_t kRoom = std::int64_t{100} * 1024, kSortingBytes = 4096;
    int slices = 1;
    std::int64_t used = 0;
    for (std::size_t list = 0; list <= 2 * kBytesForEachBox.size(); ++list) {
        const std::int64_t bytes = list < 2 * kBytesForEachBox.size()
                                       ? boxes * kBytesForEachBox[list % kBytesForEachBox.size()]
                                       : kSortingBytes;
        if (bytes >= kRoom)
            return 0;
        if (used += bytes; used >= kRoom) {
            ++slices;
            used = bytes;
        }
    }
    return slices;
}

} // namespace

void lowerNonZero(const Lowering& layer) {
    layer.expectPorts(1, 2);
    addCounter(layer, stages::NonZero, layer.inputs);
}

void lowerSuppression(const Lowering& layer) {
    // A sixth input is the sigma of a soft suppression, which is zero.
    layer.expectPorts(layer.inputs.size() == 6 ? 6 : 5, 2);
    const std::int64_t boxes = layer.input()->desc.shape().at(1);
    const int slices = slicesFor(boxes);
    const StageRef stage =
        addCounter(layer, slices == 1 ? stages::StaticShapeNMS : stages::StaticShapeNMSOnAllShaves,
                   {layer.inputs.begin(), layer.inputs.begin() + 5},
                   stages::SuppressionParams{layer.attributes().text("box_encoding", "") == "center"});
    constexpr std::int64_t kAllLists = 28, kAlignment = 128;
    // Intel's compiler counts these bytes as FP16 elements.
    if (slices == 0 || slices > layer.edit.graph().info().resources.shaves)
        layer.edit.addScratch(stage, DataDesc::fromShape(Precision::FP16, {kAllLists * boxes + kAlignment}));
}

void lowerShapeOfReshape(const Lowering& layer) {
    layer.expectPorts(2, 1);
    layer.addStage(stages::OutShapeOfReshape, stages::PatternParams{layer.attributes().flag("special_zero", false)});
}

void lowerOpenBroadcast(const Lowering& layer) {
    using stages::BroadcastParams;
    layer.addStage(stages::Broadcast,
                   BroadcastParams{layer.choice("mode", BroadcastParams::kModeNames, BroadcastParams::Mode::Numpy)});
}

} // namespace stagescope::lowering
